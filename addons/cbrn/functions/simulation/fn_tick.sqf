#include "..\..\script_component.hpp"
/*
 * One tick. While a rest holds, the extension's answer cannot change, so it is not asked.
 *
 * Arguments:
 * 0: The shortest step that counts, in seconds <NUMBER>
 *
 * Public: No
 */

// Changed settings end a rest.
private _state = STATE;
private _section = _state get "section";
if IS_EDITED(_section) then {"cbrn" call FF_main_fnc_getSection};

(_state get "rest") params ["_until", "_unit", "_centre", "_distance", "_sensors", "_senses", "_then"];
if (CBA_missionTime >= _until) exitWith {call FF_cbrn_fnc_step};

private _eyes = eyePos _unit;
private _sensed = +_senses;
{[_unit, _eyes, _sensed] call _x} forEach _sensors;
private _now = [call FF_cbrn_fnc_observe, _unit call FF_cbrn_fnc_readVariables, _sensed];
if (_eyes vectorDistance _centre >= _distance || _now isNotEqualTo _then) then {call FF_cbrn_fnc_step};
