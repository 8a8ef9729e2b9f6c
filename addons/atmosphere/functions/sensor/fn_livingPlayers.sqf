#include "..\..\script_component.hpp"
/*
 * Lists the living players on the player sides.
 *
 * Return Value:
 * Units <ARRAY>
 *
 * Public: No
 */

(allPlayers arrayIntersect UNITS_OF(SETTINGS get "playerSides")) select {alive _x}
