#include "..\..\script_component.hpp"
/*
 * Replaces one item by another in the same container.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 * 1: The class to take <STRING>
 * 2: The class to leave <STRING>
 *
 * Return Value:
 * The unit had one <BOOL>
 *
 * Public: No
 */

params ["_unit", "_taken", "_left"];

private _container = switch (true) do {
    case (_taken in uniformItems _unit): {_unit removeItemFromUniform _taken; uniformContainer _unit};
    case (_taken in vestItems _unit): {_unit removeItemFromVest _taken; vestContainer _unit};
    case (_taken in backpackItems _unit): {_unit removeItemFromBackpack _taken; backpackContainer _unit};
    default {objNull};
};
if (!isNull _container) then {_container addItemCargoGlobal [_left, 1]};
!isNull _container
