#include "..\..\script_component.hpp"
/*
 * Puts a soul's record on its body and its early unit for every machine, if it has changed. Server only.
 *
 * Arguments:
 * 0: Record <HASHMAP>
 *
 * Public: No
 */

params ["_record"];

private _public = ["body", "earlyUnit", "phase", "shielded", "diedAt"] apply {_record get _x};
if (_public isEqualTo (_record getOrDefault ["published", []])) exitWith {};
_record set ["published", _public];
{
    if (!isNull _x) then {_x setVariable ["FF_horror_soul", _public, true]};
} forEach (_public select [0, 2]);
["FF_horror_soulsChanged", [_record get "body"]] call CBA_fnc_globalEvent;
