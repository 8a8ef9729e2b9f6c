#include "..\..\script_component.hpp"
/*
 * Takes in a unit that the game has made before the soul is ready.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 *
 * Public: No
 */

#define SCRIPTS_TURN 0.15
params ["_unit"];

if (_unit == SOUL get "earlyUnit") exitWith {};
SOUL set ["earlyUnit", _unit];
[true] call FF_horror_fnc_parkUnit;
call FF_horror_fnc_keepUnheard;
[] call FF_horror_fnc_armSoulRespawn;
// The game hands the view to the new unit.
VIEW set ["hasLostView", true];

// What the mission's respawn scripts do to the unit can be told from the mod's doing only if it comes first.
[{
    if (!IS_RUNNING || {_this != SOUL get "earlyUnit"}) exitWith {};
    NOTES set ["earlyId", netId _this];
    [true] call FF_horror_fnc_parkUnit;
    call FF_horror_fnc_reportSoul;
}, _unit, SCRIPTS_TURN] call CBA_fnc_waitAndExecute;
