#include "..\..\script_component.hpp"
/*
 * Broadcasts a unit's supplies, for stations, Zeus and the pack's next wearer.
 *
 * Arguments:
 * Unit <OBJECT>
 *
 * Public: No
 */

{
    _x params ["_holder", "_name"];
    private _value = _holder getVariable _name;
    if (!isNil "_value" && {_value isNotEqualTo createHashMap}) then {_holder setVariable [_name, _value, true]};
} forEach [[_this, "FF_horror_cbrnMaskMinutes"], [backpackContainer _this, "FF_horror_cbrnMinutes"]];
