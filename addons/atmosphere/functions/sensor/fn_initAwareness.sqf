#include "..\..\script_component.hpp"
/*
 * Starts the sweeps of this machine's own AI. knowsAbout answers only where the unit is local, which
 * may be the server, a headless client or the Zeus who placed it.
 *
 * Public: No
 */

FFATM_ownUnits = allUnits select {local _x && {!isPlayer _x}};
FFATM_sweepFrame = -1e3;

["CAManBase", "init", {
    params ["_unit"];
    if (local _unit) then {FFATM_ownUnits pushBack _unit};
}] call CBA_fnc_addClassEventHandler;
["CAManBase", "local", {
    params ["_unit", "_isLocal"];
    if (_isLocal) then {FFATM_ownUnits pushBackUnique _unit} else {FFATM_ownUnits = FFATM_ownUnits - [_unit]};
}] call CBA_fnc_addClassEventHandler;

call FFATM_fnc_sweep;
