#include "eden.inc.sqf"

[FF_cbrn_fnc_cbrnGetConfig, [
    ["followWorldFog", true], ["fogDangerStart", 0.1], ["fogDangerFull", 0.5], ["fogTopASL", 60], ["fogTransition", 20]
]] call test_fnc_expectSettings;
[FFATM_fnc_getConfig, [
    ["playerSides", [west, independent]], ["enemySides", [east, civilian]], ["scanRadius", 200],
    ["tensionEnter", 30], ["tensionExit", 15], ["combatEnter", 80], ["combatExit", 50], ["volume", 0.8],
    ["cueSeconds", 45], ["hordeSize", 5], ["maxHordeUnits", 20], ["debugEnabled", true]
]] call test_fnc_expectSettings;

{
    _x params ["_mood", "_tracks"];
    ["mood", _mood, 60] call FFATM_fnc_zeusRequest;
    sleep 5;
    ([test_late] call rehearsal_fnc_hears) params ["_track"];
    [_track in _tracks, format ["the late joiner hears one of %1, found %2", _tracks, _track]] call rehearsal_fnc_expect;
} forEach [["quiet", ["LeadTrack03_F"]], ["tension", ["LeadTrack04_F", "LeadTrack05_F"]], ["combat", ["LeadTrack06_F"]]];

missionNamespace setVariable ["FFATM_config", [["scanRadius", 90]], true];
sleep 1;
[FFATM_fnc_getConfig, [["scanRadius", 90], ["volume", 0.8]]] call test_fnc_expectSettings;
[FF_main_warnings, [], "warnings"] call test_fnc_expectEqual;
