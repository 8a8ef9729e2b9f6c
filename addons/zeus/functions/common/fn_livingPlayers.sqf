#include "..\..\script_component.hpp"
/*
 * Lists the living players who have a body: no headless client or virtual Zeus.
 *
 * Return Value:
 * Units <ARRAY>
 *
 * Public: No
 */

allPlayers select {alive _x && {_x isKindOf "CAManBase"}}
