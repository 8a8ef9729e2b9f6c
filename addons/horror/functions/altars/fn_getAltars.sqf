#include "..\..\script_component.hpp"
/*
 * Lists the altars that still exist, on any machine.
 *
 * Return Value:
 * [object, marker or position ASL, is exact] for each <ARRAY>
 *
 * Public: No
 */

(("altars" call FF_main_fnc_getShared) getOrDefault ["all", []]) select {
    _x params ["_place"];
    ([_place] call FF_horror_fnc_toPosition) isNotEqualTo []
}
