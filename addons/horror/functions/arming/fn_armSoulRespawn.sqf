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

// The server may remember them as dead, which waits while they are a virtual curator or a spectator.
// `set` says whether it was told already.
if (didJIP && _policy == "soul" && {!(player isKindOf "VirtualMan_F")} && {!(STATE set ["hasJoined", true])}) then {
    [[], "FF_horror_fnc_noteJoin"] call FF_main_fnc_toServer;
};

if (_policy == "off" && {SETTINGS get "enabled"}) exitWith {};
// Another group may have other lives.
if (player == STATE get "armedUnit") exitWith {call FF_horror_fnc_tellLives};
STATE set ["armedUnit", player];

// With no respawn delay, the new unit would be there before the template's hook has started.
player addEventHandler ["Killed", {
    params ["_body"];
    if (_body isEqualTo player) then {call FF_horror_fnc_onPlayerKilled};
}];
player addEventHandler ["Deleted", {call FF_horror_fnc_onBodyDeleted}];
call FF_horror_fnc_tellLives;
