#include "..\..\script_component.hpp"
/*
 * Forgets a machine's soul, and lets its early unit be seen. Server only.
 *
 * Arguments:
 * 0: Machine id <NUMBER>
 *
 * Public: No
 */

params ["_machine"];

private _record = FF_horror_records deleteAt _machine;
private _earlyUnit = _record get "earlyUnit";
if (!isNull _earlyUnit) then {
    _earlyUnit hideObjectGlobal false;
    _earlyUnit enableSimulationGlobal true;
};
_record set ["phase", "done"];
[_record] call FF_horror_fnc_publishRecord;
