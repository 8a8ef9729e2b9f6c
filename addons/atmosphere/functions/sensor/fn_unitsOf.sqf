#include "..\..\script_component.hpp"
/*
 * Lists the units of some sides, at no cost for each unit.
 *
 * Arguments:
 * Sides <ARRAY>
 *
 * Return Value:
 * Units <ARRAY>
 *
 * Public: No
 */

flatten (_this apply {units _x})
