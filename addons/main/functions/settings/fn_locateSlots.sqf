#include "..\..\script_component.hpp"
/*
 * Says where the objects and markers behind some slots are now. A section's own are
 * its "slots".
 *
 * Arguments:
 * 0: Objects and marker names <ARRAY>
 *
 * Return Value:
 * A position ASL for each, or nil for one that is gone <ARRAY>
 *
 * Public: No
 */

params ["_slots"];

_slots apply {
    if (_x isEqualType objNull) then {
        if (!isNull _x) then {getPosASL _x};
    } else {
        if (markerShape _x != "") then {AGLToASL markerPos [_x, true]};
    };
}
