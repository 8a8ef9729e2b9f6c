#include "..\..\script_component.hpp"
/*
 * Makes a player who quit while dead dead again, on the server's order.
 *
 * Arguments:
 * 0: Where, ASL <ARRAY>
 * 1: CBA's extended loadout; [] if the server never got it <ARRAY>
 *
 * Public: No
 */

#define LONGEST_WEAPON_SWITCH 10
if (call FF_main_fnc_sender != SERVER_ID) exitWith {};

private _die = {
    params ["_position", "_loadout", "_unit"];
    // A repeated order finds the unit dead.
    if (!alive _unit || {_unit != player} || IS_RUNNING) exitWith {};
    if (!isNull objectParent _unit) then {moveOut _unit};
    _unit setPosASL _position;
    if (_loadout isNotEqualTo []) then {[_unit, _loadout] call CBA_fnc_setLoadout};
    _unit setDamage 1;
};
// A loadout is lost during a weapon switch.
[{!isSwitchingWeapon player}, _die, _this + [player], LONGEST_WEAPON_SWITCH, _die] call CBA_fnc_waitUntilAndExecute;
