#include "..\..\script_component.hpp"
/*
 * Lets a soul that is ready have its unit.
 *
 * Arguments:
 * 0: State <HASHMAP>
 *
 * Public: No
 */

params ["_state"];

private _unit = _state get "earlyUnit";
if (alive _unit) exitWith {[_unit, _state get "body"] call FF_horror_fnc_onPlayerRespawn};
if (!alive player) then {setPlayerRespawnTime 0};
