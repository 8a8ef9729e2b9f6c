#include "..\..\script_component.hpp"
/*
 * Reads all that can change the player's gear or cover. It is quick, so that a tick can tell whether any has.
 *
 * Return Value:
 * The facts, only to be compared <ARRAY>
 *
 * Public: No
 */

private _unit = player;
private _vehicle = objectParent _unit;
[
    _unit,
    missionNamespace getVariable ["FF_horror_soulRunning", false],
    goggles _unit,
    uniform _unit,
    backpackContainer _unit,
    assignedItems _unit,
    _unit getVariable ["FF_horror_cbrnConnected", false],
    isDamageAllowed _unit,
    _vehicle,
    _vehicle getCargoIndex _unit,
    isTurnedOut _unit,
    getAssignedCuratorLogic _unit,
    curatorCamera
]
