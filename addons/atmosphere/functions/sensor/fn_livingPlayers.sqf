#include "..\..\script_component.hpp"
/*
 * Lists the living players on the player sides. A hidden one, such as an invisible Zeus, is out of play.
 *
 * Return Value:
 * Units <ARRAY>
 *
 * Public: No
 */

(allPlayers arrayIntersect UNITS_OF(SETTINGS get "playerSides")) select {alive _x && !isObjectHidden _x}
