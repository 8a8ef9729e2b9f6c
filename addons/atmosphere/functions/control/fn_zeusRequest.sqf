#include "..\..\script_component.hpp"
/*
 * Steers the music or the pace, from a curator's machine or a script on the server. It starts a director that
 * nobody has asked for yet. A refusal raises FFATM_requestRefused on the asking machine.
 *
 * Arguments:
 * ["auto"], ["track", key, offset], ["mood", mood, seconds], ["horde", seconds], ["sendHorde"],
 * ["pausePacing"] or ["resumePacing"]. Last may come a target, for whose audiences alone it is: a unit,
 * a group or an array of them <ARRAY>
 *
 * Example:
 * ["mood", "tension", 120, group player] call FFATM_fnc_zeusRequest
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

private _order = createHashMap;
private _arguments = _request select [0, MOST_ARGUMENTS];
private _target = flatten [_arguments param [count _arguments - 1, ""]];
if (_target findIf {isNil "_x" || {!(_x isEqualTypeAny [objNull, grpNull])}} < 0) then {
    _arguments resize (count _arguments - 1);
    _order set ["target", [_target] call FFATM_fnc_machinesIn];
};

// The extension judges the rest. What JSON cannot carry goes as its text in an array, to be refused by name.
_order set ["arguments", _arguments apply {
    private _isPlain = !isNil "_x" && {_x isEqualType "" || {_x isEqualType 0 && {finite _x}}};
    if (_isPlain) then {_x} else {[if (isNil "_x") then {"nil"} else {str _x select [0, 60]}]}
}];
[FFATM_fnc_step, [_order, _sender]] call FFATM_fnc_whenReady;
