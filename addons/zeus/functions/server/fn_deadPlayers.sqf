#include "..\..\script_component.hpp"
/*
 * Lists the players that the soul tools can act on. One without a soul may be the one who is stuck.
 *
 * Return Value:
 * Units <ARRAY>
 *
 * Public: No
 */

allPlayers select {!alive _x || {count ([_x] call FF_horror_fnc_getSoul) > 0}}
