#include "..\..\..\script_hordes.hpp"
/*
 * Says whether a player can see a unit: from nearby whichever way they face, and from afar, as through
 * a scope, only if they look right at one that lives.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 * 1: Living players <ARRAY>
 *
 * Return Value:
 * Is seen <BOOL>
 *
 * Public: No
 */

#define SCOPE_RANGE 1200
#define SCOPE_HALF_ANGLE 5
params ["_unit", "_players"];

private _position = getPosASL _unit;
private _range = SETTINGS get "hordeSightRange";
private _watchers = _players inAreaArrayIndexes [_unit, _range, _range];
if (alive _unit) then {
    _watchers append ((_players inAreaArrayIndexes [_unit, SCOPE_RANGE, SCOPE_RANGE]) - _watchers select {
        private _player = _players select _x;
        eyeDirection _player vectorCos (_position vectorDiff eyePos _player) >= cos SCOPE_HALF_ANGLE
    });
};
[_position, _players, _watchers] call FFATM_fnc_isSeen
