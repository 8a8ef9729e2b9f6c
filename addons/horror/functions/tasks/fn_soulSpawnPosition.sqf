#include "..\..\script_component.hpp"
/*
 * Samples the ground for a free spot that the new unit fits. The extension names each place to look
 * at, and judges what is found.
 *
 * Arguments:
 * 0: State <HASHMAP>
 * 1: Centre ASL <ARRAY>
 * 2: Radius; 0 takes the floor under the centre (default: 10) <NUMBER>
 *
 * Return Value:
 * "spot" (ASL), "isWater", "normalZ" and "worldSize"; empty where no spot is free <HASHMAP>
 *
 * Example:
 * [FF_horror_soulState, getPosASL altar, 10] call FF_horror_fnc_soulSpawnPosition
 *
 * Public: Yes
 */

params [["_state", createHashMap, [createHashMap]], ["_centre", [0, 0, 0], [[]], 3], ["_radius", 10, [0]]];

[_centre, _radius, _state getOrDefault ["class", typeOf player]] call FF_main_fnc_sampleGround
