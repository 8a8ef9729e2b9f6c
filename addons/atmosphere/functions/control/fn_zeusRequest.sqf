#include "..\..\script_component.hpp"
/*
 * Overrides the music, from a curator's machine or a script on the server. It starts a director that
 * nobody has asked for yet. A refusal raises FFATM_requestRefused on the asking machine.
 *
 * Arguments:
 * ["auto"], ["track", key, offset], ["mood", mood, seconds] or ["horde", seconds] <ARRAY>
 *
 * Example:
 * ["mood", "tension", 120] call FFATM_fnc_zeusRequest
 *
 * Public: Yes
 */

private _request = [_this, [_this]] select (_this isEqualType "");
if (!isServer) exitWith {[_request, "FFATM_fnc_zeusRequest"] call FF_main_fnc_forward};

private _sender = call FF_main_fnc_sender;
if !(["FFATM_fnc_zeusRequest"] call FF_main_fnc_senderMayCurate) exitWith {
    [_sender, "only a curator may steer the director"] call FFATM_fnc_refuse;
};

private _kind = if (_request isEqualTypeParams [""]) then {toLower (_request select 0)} else {""};
private _forms = switch (_kind) do {
    case "auto": {[[""]]};
    case "track";
    case "mood": {[["", ""], ["", "", 0]]};
    case "horde": {[[""], ["", 0]]};
    default {[]};
};
if (_forms findIf {_request isEqualTypeArray _x} < 0 || {_request findIf {_x isEqualType 0 && {!finite _x}} >= 0}) exitWith {
    [_sender, "expected [""auto""], [""track"", key, offset], [""mood"", mood, seconds] or [""horde"", seconds]"] call FFATM_fnc_refuse;
};

private _order = createHashMapFromArray [["kind", _kind]];
{_order set [["number", "name"] select (_x isEqualType ""), _x]} forEach (_request select [1]);
[FFATM_fnc_step, [_order, _sender]] call FFATM_fnc_whenReady;
