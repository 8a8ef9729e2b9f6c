#include "..\..\script_component.hpp"
/*
 * Starts this player's scans, and listens for shots.
 *
 * Public: No
 */

FFATM_sensorChannel = ["director"] call FF_main_fnc_createChannel;
FFATM_newShots = 0;
FFATM_rayTargets = [];
// [time, the enemies that saw the player then]
FFATM_sightings = [];
FFATM_scanFrame = -1e3;
// The summary of a scan that found nothing, once the extension has made one.
FFATM_calmSummary = [];

["FFATM_firedMan", "FiredMan", {[_this select 0, _this select 1] call FFATM_fnc_countShot}] call CBA_fnc_addBISPlayerEventHandler;
["FFATM_firedNear", "FiredNear", {
    params ["_unit", "_firer", "", "_weapon", "", "", "", "_gunner"];
    // The player's own shots raise both events.
    if !(_unit in [_firer, _gunner]) then {[_unit, _weapon] call FFATM_fnc_countShot};
}] call CBA_fnc_addBISPlayerEventHandler;

private _interval = SETTINGS get "scanInterval";
[FFATM_fnc_scan, [], UNTIL_BEAT(SCAN_PHASE,_interval)] call CBA_fnc_waitAndExecute;
