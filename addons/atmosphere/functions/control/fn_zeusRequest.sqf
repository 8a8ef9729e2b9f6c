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

#define MOST_ARGUMENTS 8
private _request = [[_this], _this] select (_this isEqualType []);
if (!isServer) exitWith {[_request, "FFATM_fnc_zeusRequest"] call FF_main_fnc_forward};

private _sender = call FF_main_fnc_sender;
private _name = "FFATM_fnc_zeusRequest";
if !([_name, _name] call FF_main_fnc_senderMayCurate) exitWith {
    private _cause = format [localize "STR_FF_Main_howToAllow", "only a curator may steer the director", _name];
    [_sender, _cause] call FFATM_fnc_refuse;
};

// The extension judges the arguments. One that JSON cannot carry becomes false, which it refuses.
private _arguments = (_request select [0, MOST_ARGUMENTS]) apply {
    if (!isNil "_x" && {_x isEqualType "" || {_x isEqualType 0 && {finite _x}}}) then {_x} else {false}
};
[FFATM_fnc_step, [createHashMapFromArray [["arguments", _arguments]], _sender]] call FFATM_fnc_whenReady;
