#include "..\..\script_component.hpp"
/*
 * Steps the director once a second. Unlike a frame handler, it does not catch up after a stall.
 *
 * Public: No
 */

// Its place within the second, which is clear of the sweep's frames.
#define PHASE 0.6

[FFATM_fnc_tick, PHASE, 1] call FFATM_fnc_bookBeat;
[] call FFATM_fnc_step;

// A client may have broadcast something in its place.
if (MUSIC get "isRunning") then {FFATM_state = MUSIC};
