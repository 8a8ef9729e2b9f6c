#include "..\..\script_component.hpp"
/*
 * Leaves out the units that can do nothing: the hidden, the frozen and the unconscious. Missions keep
 * ambushes and spare units that way.
 *
 * Arguments:
 * 0: Units <ARRAY>
 *
 * Return Value:
 * The rest <ARRAY>
 *
 * Public: No
 */

params ["_units"];

_units select {
    // ACE's unconsciousness shows in lifeState too.
    [isObjectHidden _x, simulationEnabled _x, lifeState _x == "INCAPACITATED"] isEqualTo [false, true, false]
}
