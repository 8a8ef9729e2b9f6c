#include "..\..\script_component.hpp"
/*
 * Gives the server the saved loadout, if it remembers the dead.
 *
 * Public: No
 */

if !(call FF_horror_fnc_getRules get "rememberDead") exitWith {};

// Until the first look at the body, whatever it lacks counts as taken.
(SOUL get "loadout") params ["_saved"];
private _message = [NOTES get "id", SOUL get "loadout", SOUL getOrDefault ["bodyGear", _saved]];
[+_message, "FF_horror_fnc_keepGear"] call FF_main_fnc_toServer;
