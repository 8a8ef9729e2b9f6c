#include "..\..\script_component.hpp"
/*
 * Scales a value that others write too. If it is not what was last written here, it is the new base.
 *
 * Arguments:
 * 0: A name for the value <STRING>
 * 1: The value now <NUMBER>
 * 2: Factor; 1 gives the value back <NUMBER>
 *
 * Return Value:
 * The value to write <NUMBER>
 *
 * Public: No
 */

params ["_name", "_value", "_factor"];

private _borrowed = STATE get "borrowed";
(_borrowed getOrDefault [_name, [_value, _value]]) params ["_base", "_written"];
if (_value isNotEqualTo _written) then {_base = _value};
_written = _base * _factor;
_borrowed set [_name, [_base, _written]];
_written
