#include "..\..\script_component.hpp"
/*
 * Keeps the soul a spectator to radio mods, where it is to be one. They undo that whenever the game's
 * spectator closes, so this repeats.
 *
 * Public: No
 */

if (!IS_RUNNING) exitWith {};
if (alive (SOUL get "earlyUnit") || {SETTINGS get "deadVoice" == "spectator"}) then {
    [true] call FF_horror_fnc_setVoice;
};
