#include "..\..\script_component.hpp"
/*
 * Says whether gas passes over an AI unit: it is dead, hidden, frozen, marked as immune, or a zombie.
 *
 * Arguments:
 * Unit <OBJECT>
 *
 * Return Value:
 * Is spared <BOOL>
 *
 * Public: No
 */

private _unit = _this;
!alive _unit
|| {isObjectHidden _unit || !simulationEnabled _unit}
|| {_unit getVariable ["FF_cbrn_immune", false] isEqualTo true}
// WBK marks the ordinary units that it has turned into zombies.
|| {!isNil {_unit getVariable "WBK_AI_ISZombie"}}
|| {
    // Looking up a class is slow. The director's addon knows which are zombies, whether or not it runs.
    (STATE get "zombieClasses") getOrDefaultCall [typeOf _unit + str side group _unit, {
        !isNil "FFATM_fnc_zombieProfile" && {([_unit] call FFATM_fnc_zombieProfile) param [0] != "unknown"}
    }, true]
}
