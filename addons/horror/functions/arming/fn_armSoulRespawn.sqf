#include "..\..\script_component.hpp"
/*
 * Holds the local player's next respawn and watches for their death, if their side has the
 * FF_Horror_Soul template. It runs by itself whenever the player's unit changes.
 *
 * Example:
 * [] call FF_horror_fnc_armSoulRespawn
 *
 * Public: Yes
 */

if (!hasInterface || {!alive player}) exitWith {};

private _policy = [player] call FF_horror_fnc_deathPolicy;
[_policy == "soul"] call FF_horror_fnc_setHold;

// The next life inherits the handlers, and this note of them.
if (player getVariable ["FF_horror_isArmed", false]) exitWith {};
if (_policy == "off" && {"soul" call FF_main_fnc_getSettings get "enabled"}) exitWith {};
player setVariable ["FF_horror_isArmed", true];

// With no respawn delay, the new unit would be there before the template's hook has started.
player addEventHandler ["Killed", {
    if (_this select 0 isEqualTo player) then {call FF_horror_fnc_onPlayerKilled};
}];
player addEventHandler ["Respawn", {call FF_horror_fnc_onPlayerRespawn}];
// The next step finds the body gone and starts recovery. This is the last look at its inventory.
player addEventHandler ["Deleted", {
    if (FF_horror_soulRunning && {_this select 0 isEqualTo (FF_horror_soulState get "body")}) then {
        [FF_horror_soulState] call FF_horror_fnc_followLoot;
        [FF_horror_soulState] call FF_horror_fnc_copyShields;
    };
}];
