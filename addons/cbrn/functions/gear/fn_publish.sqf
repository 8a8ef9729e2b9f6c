#include "..\..\script_component.hpp"
/*
 * Broadcasts a unit's supplies, for stations, Zeus and the pack's next wearer.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 *
 * Public: No
 */

params ["_unit"];

{
    _x params ["_holder", "_name"];
    private _value = _holder getVariable _name;
    if (!isNil "_value" && {_value isNotEqualTo createHashMap}) then {_holder setVariable [_name, _value, true]};
} forEach [[_unit, "FF_horror_cbrnMaskMinutes"], [backpackContainer _unit, "FF_horror_cbrnMinutes"]];
