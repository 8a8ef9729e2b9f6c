#include "..\..\script_component.hpp"
/*
 * Says whether a unit has a Zeus module. The engine can lose either half of the link, so both count.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 *
 * Return Value:
 * Is a curator <BOOL>
 *
 * Public: No
 */

params ["_unit"];

!isNull _unit && {!isNull getAssignedCuratorLogic _unit || {allCurators findIf {getAssignedCuratorUnit _x == _unit} >= 0}}
