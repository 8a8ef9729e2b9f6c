#include "..\..\script_component.hpp"
/*
 * Lets a soul that is ready have its unit.
 *
 * Public: No
 */

private _unit = SOUL get "earlyUnit";
if (alive _unit) exitWith {[_unit, SOUL get "body"] call FF_horror_fnc_onPlayerRespawn};
if (!alive player) then {setPlayerRespawnTime 0};
