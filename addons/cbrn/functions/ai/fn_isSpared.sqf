#include "..\..\script_component.hpp"
/*
 * Says whether gas passes over an AI unit: it is dead, hidden, frozen, marked as immune, or a zombie.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 * 1: The mission has a zombieProfile callback <BOOL>
 *
 * Return Value:
 * Is spared <BOOL>
 *
 * Public: No
 */

params ["_unit", "_hasCallback"];
!alive _unit
|| {isObjectHidden _unit || !simulationEnabled _unit}
|| {_unit getVariable ["FF_cbrn_immune", false] isEqualTo true}
// WBK marks the ordinary units that it has turned into zombies.
|| {!isNil {_unit getVariable "WBK_AI_ISZombie"}}
|| {
    // The director's addon knows which are zombies, whether or not it runs.
    if (isNil "FFATM_fnc_zombieProfile") exitWith {false};
    private _isZombie = {([_unit] call FFATM_fnc_zombieProfile) param [0] != "unknown"};

    // Looking up a class is slow, but a mission's callback may tell two units of one class apart.
    if (_hasCallback) exitWith _isZombie;
    (STATE get "zombieClasses") getOrDefaultCall [typeOf _unit, _isZombie, true]
}
