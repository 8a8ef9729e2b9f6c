#include "..\..\script_component.hpp"
/*
 * Describes the players for a step.
 *
 * Return Value:
 * Fields of the step's request <HASHMAP>
 *
 * Public: No
 */

private _living = call FFATM_fnc_livingPlayers;
STATE set ["crowd", _living select {lifeState _x != "INCAPACITATED"}];
createHashMapFromArray [["living", _living apply {MACHINE_OF(_x)}]]
