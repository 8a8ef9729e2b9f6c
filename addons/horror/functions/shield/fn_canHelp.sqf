#include "..\..\script_component.hpp"
/*
 * Says whether a player is in a state to walk to a body and shield it.
 *
 * Arguments:
 * Unit <OBJECT>
 *
 * Return Value:
 * They are <BOOL>
 *
 * Public: No
 */

_this call FF_horror_fnc_isConscious
&& {!isObjectHidden _this && simulationEnabled _this}
&& {!(_this isKindOf "VirtualMan_F")}
