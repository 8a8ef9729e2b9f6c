#include "..\..\script_component.hpp"
/*
 * Begins a scan of the player's surroundings, and books the next.
 *
 * Public: No
 */

private _settings = SETTINGS;
private _interval = _settings get "scanInterval";
// Unlike a frame handler, this does not catch up after a stall.
[FFATM_fnc_scan, [], UNTIL_BEAT(SCAN_PHASE,_interval)] call CBA_fnc_waitAndExecute;

if !(alive player && {STATE get "isRunning"} && {side group player in (_settings get "playerSides")}) exitWith {
    FFATM_newShots = 0;
    FFATM_shotEvents resize 0;
};
if (FFATM_sensorChannel get "isBusy" || diag_frameNo == FFATM_scanFrame + 1 || diag_frameNo == FFATM_scanFrame) exitWith {};

private _radius = _settings get "scanRadius";
private _units = ([player, _radius, _radius, 0, false, _radius] nearEntities [["CAManBase"], false, true, true]) - [player];
// These are dropped by the engine, so that friends cost nothing. Units with no group remain.
{_units = _units - units _x} forEach ([west, east, independent, civilian] - (_settings get "enemySides"));

if (_units isEqualTo [] && FFATM_shotEvents isEqualTo [] && FFATM_calmSummary isNotEqualTo []) exitWith {
    [[player, call FF_main_fnc_sharedTime, FFATM_calmSummary], "FFATM_fnc_report"] call FF_main_fnc_toServer;
};
if (count _units > MOST_CONTACTS) then {_units = [_units, _radius] call FFATM_fnc_keepNearest};

private _basis = [_settings getOrDefault ["zombieProfile", {}], +(_settings get "enemySides")];
if (_basis isNotEqualTo FFATM_profileBasis) then {
    FFATM_profileBasis = _basis;
    FFATM_profiles = createHashMap;
};

private _eyes = eyePos player;
private _vehicle = vehicle player;
private _least = _settings get "sightVisibility";
private _watchers = FFATM_rayTargets select {alive _x && {[_vehicle, "VIEW", vehicle _x] checkVisibility [eyePos _x, _eyes] >= _least}};
private _oldest = CBA_missionTime - (_settings get "sightMemory");
FFATM_sightings = FFATM_sightings select {_x select 0 >= _oldest};
if (_watchers isNotEqualTo []) then {FFATM_sightings pushBack [CBA_missionTime, _watchers]};
FFATM_rayTargets = [];

FFATM_scanFrame = diag_frameNo;
[FFATM_fnc_scanSome, [player, _units, [], []]] call CBA_fnc_execNextFrame;
