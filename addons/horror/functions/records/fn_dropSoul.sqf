#include "..\..\script_component.hpp"
/*
 * Forgets a player who has left. Server only.
 *
 * Arguments:
 * 0: Machine id <NUMBER>
 *
 * Public: No
 */

params ["_machine"];

FF_horror_lastReports deleteAt _machine;
private _record = FF_horror_records get _machine;
if (isNil "_record") exitWith {};

// Their machine may have emptied the body's shield, and will never confirm it.
private _body = _record get "body";
private _isUnconfirmed = !(_record get "shielded") && {"emptyShields" in _record};
if (_isUnconfirmed && {{_x == EMPTY_SHIELD} count items _body > _record get "emptyShields"}) then {
    [_body, EMPTY_SHIELD, SHIELD] call FF_horror_fnc_swapItem;
};
[_machine] call FF_horror_fnc_closeRecord;
