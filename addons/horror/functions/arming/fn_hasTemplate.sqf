#include "..\..\script_component.hpp"
/*
 * Says whether any side of the mission has the soul's respawn template.
 *
 * Return Value:
 * One has <BOOL>
 *
 * Public: No
 */

private _sides = ["", "West", "East", "Guer", "Civ", "Virtual"];
_sides findIf {toLower TEMPLATE in ([_x] call FF_horror_fnc_listTemplates)} >= 0
