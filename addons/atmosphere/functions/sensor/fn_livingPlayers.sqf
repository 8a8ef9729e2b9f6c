#include "..\..\script_component.hpp"
/*
 * Lists the living players on the player sides.
 *
 * Return Value:
 * Units <ARRAY>
 *
 * Public: No
 */

(allPlayers arrayIntersect ((SETTINGS get "playerSides") call FFATM_fnc_unitsOf)) select {alive _x}
