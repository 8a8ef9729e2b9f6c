// A plain player's action runs a mission's function on the server.
#include "director.inc.sqf"

test_fnc_direct = {["mood", "combat", 60] call FFATM_fnc_zeusRequest};
test_fnc_asAdvised = {[["mood", "combat", 60], "FFATM_fnc_zeusRequest"] call FF_main_fnc_toServer};
sleep 3;

[1, {
    ["FFATM_requestRefused", {test_cause = _this select 0}] call CBA_fnc_addEventHandler;
    [] remoteExec ["test_fnc_direct", 2];
}] call rehearsal_fnc_on;
sleep 2;
[call test_fnc_mode, "quiet", "it counts as that player's request"] call test_fnc_expectEqual;
private _advice = """FFATM_fnc_zeusRequest""] call FF_main_fnc_toServer";
private _told = ([1, "messages"] call rehearsal_fnc_inspect) select {"not a curator" in _x && _advice in _x};
[count _told, 1, "who reads why, and what to write"] call test_fnc_expectEqual;
[_advice in ([1, {test_cause}] call rehearsal_fnc_on), "as does their refusal event"] call rehearsal_fnc_expect;

[1, {[] remoteExec ["test_fnc_asAdvised", 2]}] call rehearsal_fnc_on;
["combat", 2, "written so, it works"] call test_fnc_expectMode;
