#include "..\..\script_component.hpp"
/*
 * Lists the deaths whose gear this machine follows: its own player's, and on the server those that
 * rememberDead may need.
 *
 * Return Value:
 * States and records <ARRAY>
 *
 * Public: No
 */

([SOUL] + values (STATE get "deaths") + values (STATE get "absent")) select {_x getOrDefault ["owesGear", false]}
