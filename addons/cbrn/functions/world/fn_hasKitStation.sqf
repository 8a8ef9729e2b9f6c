#include "..\..\script_component.hpp"
/*
 * Says whether any station hands out gear.
 *
 * Return Value:
 * There is one <BOOL>
 *
 * Public: No
 */

values (STATIONS call FF_main_fnc_getShared) findIf {
    _x params ["", "_actions"];
    "takeKit" in _actions
} >= 0
