#include "..\..\script_component.hpp"
/*
 * Ends the music on every machine, and forgets the audiences.
 *
 * Public: No
 */

call FFATM_fnc_reset;
{["music", _x] call FF_main_fnc_share} forEach (keys ("music" call FF_main_fnc_getShared) - [EVERYONE]);
["music", EVERYONE, STATE get "off"] call FF_main_fnc_share;
["Director: quiet (off)"] call FF_main_fnc_log;
[STATE get "off"] call FFATM_fnc_onMusic;
