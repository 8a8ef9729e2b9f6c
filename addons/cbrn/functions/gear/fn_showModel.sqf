#include "..\..\script_component.hpp"
/*
 * Swaps a worn mask for its other model.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 * 1: Class <STRING>
 *
 * Public: No
 */

params ["_unit", "_class"];

if (goggles _unit != "" && {goggles _unit != _class} && {isClass (configFile >> "CfgGlasses" >> _class)}) then {
    _unit linkItem _class;
};
