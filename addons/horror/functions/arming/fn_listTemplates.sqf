#include "..\..\script_component.hpp"
/*
 * Gives the respawn templates of a side. A side's own list replaces the general one.
 *
 * Arguments:
 * 0: The side, as the mission's keys spell it <STRING>
 *
 * Return Value:
 * Names in lower case <ARRAY>
 *
 * Public: No
 */

params ["_side"];

private _listed = getMissionConfigValue ["respawnTemplates" + _side, getMissionConfigValue ["respawnTemplates", []]];
if !(_listed isEqualType []) then {_listed = [_listed]};
(_listed select {_x isEqualType ""}) apply {toLower _x}
