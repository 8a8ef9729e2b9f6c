#include "..\..\script_component.hpp"
/*
 * Holds the local player's next respawn and watches for their death, if their side has the
 * FF_Horror_Soul template. It runs by itself whenever the player's unit or group changes.
 *
 * Example:
 * [] call FF_horror_fnc_armSoulRespawn
 *
 * Public: Yes
 */

if (!hasInterface || {!alive player}) exitWith {};

private _policy = [player] call FF_horror_fnc_deathPolicy;
[_policy == "soul"] call FF_horror_fnc_setHold;

if (player == STATE get "armedUnit" || {_policy == "off" && {SETTINGS get "enabled"}}) exitWith {};
STATE set ["armedUnit", player];

// With no respawn delay, the new unit would be there before the template's hook has started.
player addEventHandler ["Killed", {
    params ["_body"];
    if (_body isEqualTo player) then {call FF_horror_fnc_onPlayerKilled};
}];
// The next step finds the body gone and starts recovery. This is the last look at its inventory.
player addEventHandler ["Deleted", {
    params ["_body"];
    if (!IS_RUNNING || {_body != SOUL get "body"}) exitWith {};
    [SOUL] call FF_horror_fnc_followLoot;
    [SOUL] call FF_horror_fnc_copyShields;
}];
