#include "..\..\script_component.hpp"
/*
 * Describes every soul that is under way, on any machine.
 *
 * Return Value:
 * What FF_horror_fnc_getSoul gives for each <ARRAY>
 *
 * Example:
 * count call FF_horror_fnc_getSouls
 *
 * Public: Yes
 */

(allPlayers apply {[_x] call FF_horror_fnc_getSoul}) select {count _x > 0}
