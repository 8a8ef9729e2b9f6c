#include "..\..\script_component.hpp"
/*
 * Has the extension sum up a scan, and reports the result to the server.
 *
 * Arguments:
 * As FFATM_fnc_scanSome
 *
 * Public: No
 */

params ["_player", "_units", "_contacts", "_profiles"];

private _oldest = CBA_missionTime - (SETTINGS get "shotWindow");
FFATM_shotEvents deleteRange [0, (FFATM_shotEvents + [CBA_missionTime]) findIf {_x > _oldest}];
private _sightings = FFATM_sightings apply {[CBA_missionTime - (_x select 0), (_x select 1) apply {_units find _x}]};
private _scan = ["contacts", "profiles", "sightings", "recentShots", "newShots"] createHashMapFromArray [_contacts, _profiles, _sightings, count FFATM_shotEvents, FFATM_newShots];
private _isCalm = _units isEqualTo [] && FFATM_shotEvents isEqualTo [] && FFATM_newShots == 0;
FFATM_newShots = 0;

[FFATM_sensorChannel, "director.sense", _scan, {
    params ["_reply", "_arguments"];
    _arguments params ["_player", "_units", "_time", "_isCalm"];

    FFATM_rayTargets = (_reply get "rays") apply {_units select _x};
    if (_isCalm) then {FFATM_calmSummary = _reply get "summary"};
    if (alive _player) then {
        [[_player, _time, _reply get "summary"], "FFATM_fnc_report"] call FF_main_fnc_toServer;
    };
}, [_player, _units, call FF_main_fnc_sharedTime, _isCalm]] call FF_main_fnc_request;
