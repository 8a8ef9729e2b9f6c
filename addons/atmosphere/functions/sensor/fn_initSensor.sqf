#include "..\..\script_component.hpp"
/*
 * Starts this player's scans, and listens for shots.
 *
 * Public: No
 */

// Scans start after the owners' sweep, and are spread out so that the server gets few in one frame.
#define FIRST_PHASE 0.25
#define SPREAD 1.5
#define GOLDEN_RATIO 0.618034

STATE insert [
    ["scanPhase", FIRST_PHASE + SPREAD * ((((clientOwner - SERVER_ID) max 0) * GOLDEN_RATIO) % 1)],
    // The scan that is under way, if it holds anything.
    ["scan", createHashMap],
    // The last report said that nothing is near.
    ["isCalm", false],
    ["shotTimes", []],
    ["newShots", 0],
    // Whose line of sight the next scan tests, where that turn began, and [time, those who saw the player].
    ["rayTargets", []],
    ["nextRay", 0],
    ["sightings", []]
];

["FFATM_firedMan", "FiredMan", {call FFATM_fnc_countShot}] call CBA_fnc_addBISPlayerEventHandler;
["FFATM_firedNear", "FiredNear", {
    params ["_unit", "_firer", "", "_weapon", "", "", "", "_gunner"];
    // The player's own shots raise both events.
    if !(_unit in [_firer, _gunner]) then {[_unit, _weapon] call FFATM_fnc_countShot};
}] call CBA_fnc_addBISPlayerEventHandler;

[FFATM_fnc_scan, STATE get "scanPhase", SETTINGS get "scanInterval"] call FFATM_fnc_bookBeat;
