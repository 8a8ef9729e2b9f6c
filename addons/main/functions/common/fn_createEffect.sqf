#include "..\..\script_component.hpp"
/*
 * Creates and enables a post-process effect at the first free priority.
 *
 * Arguments:
 * 0: Type <STRING>
 * 1: Lowest priority to try <NUMBER>
 *
 * Return Value:
 * Handle, or -1 if none is free <NUMBER>
 *
 * Public: No
 */

#define TRIES 50
params ["_type", "_priority"];

private _handle = -1;
for "_step" from 0 to TRIES do {
    _handle = ppEffectCreate [_type, _priority + _step];
    if (_handle >= 0) exitWith {_handle ppEffectEnable true};
};
_handle
