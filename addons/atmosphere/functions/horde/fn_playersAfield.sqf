#include "..\..\script_component.hpp"
/*
 * Lists those who could see a horde appear: the living players of every side who have a body.
 *
 * Return Value:
 * Units <ARRAY>
 *
 * Public: No
 */

allPlayers select {alive _x && {_x isKindOf "CAManBase"}}
