#include "..\..\script_component.hpp"
/*
 * Puts the scroll actions for helping on another soldier, unless they are all there.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 *
 * Public: No
 */

params ["_unit"];

// The game runs these conditions only for the unit that the player looks at. On the player it would in every frame.
if (_unit == player || {!(_unit isKindOf "CAManBase")}) exitWith {};

// A new life gets a copy of the body's variables, but not its actions.
private _offered = _unit getVariable ["FF_cbrn_helpActions", []];
if !(_offered isEqualTypeArray [objNull, []]) then {_offered = [objNull, []]};
_offered params ["_holder", "_handles"];
private _left = [[], actionIDs _unit arrayIntersect _handles] select (_holder == _unit);
if (_left isNotEqualTo [] && {count _left == count _handles}) exitWith {};
{_unit removeAction _x} forEach _left;

_handles = HELP_ACTIONS apply {
    _x params ["_action", "_id", "_label"];
    private _condition = format ["[_target, _this, '%1'] call FF_cbrn_fnc_canHelp", _action];
    _unit addAction [_label, {
        params ["_patient", "_helper", "", "_arguments"];
        isNil {[_patient, _helper, _arguments param [0]] call FF_cbrn_fnc_help};
    }, [_action, _id], 1.5, false, true, "", _condition, HELP_RANGE]
};
_unit setVariable ["FF_cbrn_helpActions", [_unit, _handles]];
