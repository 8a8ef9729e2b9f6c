// A client's word about its own soul counts only as far as the game bears it out.
#include "soul.inc.sqf"

private _fnc_claim = {[1, {[_this, "FF_horror_fnc_recordSoul"] call FF_main_fnc_toServer}, _this] call rehearsal_fnc_on};
private _liar = 1 call test_fnc_unit;
private _corpse = createGroup east createUnit ["O_Soldier_F", [1010, 1000, 0], [], 0, "NONE"];
_corpse setDamage 1;
private _friend = 2 call test_fnc_unit;
[2, {player setDamage 1}] call rehearsal_fnc_on;
sleep 1;

{
    [netId _x, netId _liar, "seek", true, false, ""] call _fnc_claim;
} forEach [_liar, _corpse, _friend, objNull];
{_x call _fnc_claim} forEach [[], [1, _liar, _liar, "wake", false], [netId _liar]];
sleep 1;
private _souls = (call FF_horror_fnc_getSouls) apply {[_x get "unit", _x get "phase", _x get "shielded"]};
[_souls, [[_friend, "wake", false]], "no claim on a living unit or on another's body counts"] call test_fnc_expectEqual;
[[isObjectHidden _liar, simulationEnabled _liar], [false, true], "the claimant stays in sight"] call test_fnc_expectEqual;

private _body = call test_fnc_kill;
private _helper = 0 call test_fnc_unit;
test_changes = 0;
["FF_horror_soulsChanged", {test_changes = test_changes + 1}] call CBA_fnc_addEventHandler;
for "_index" from 1 to 1000 do {[netId _body, netId _helper, ["wake", "rise"] select (_index % 2), false, false, ""] call _fnc_claim};
sleep 1;
[test_changes, 1, "a thousand reports make one change"] call test_fnc_expectEqual;
[isObjectHidden _helper, false, "another player's unit is no early unit"] call test_fnc_expectEqual;

sleep 2;
[["keepLoadout", false]] call test_fnc_configure;
["all", "recover"] call FF_horror_fnc_zeusSoulCommand;
[2, "after a flood"] call test_fnc_expectBack;
_body = call test_fnc_kill;
"recover" call test_fnc_zeus;
private _unit = [2, "with the body left behind"] call test_fnc_expectBack;
[netId _body, netId _unit, "wake", false, false, ""] call _fnc_claim;
sleep 1;
[[call FF_horror_fnc_getSouls, isObjectHidden _unit], [[], false], "an earlier body counts once"] call test_fnc_expectEqual;
