#include "..\..\script_component.hpp"
/*
 * Reports a finished scan to the server, and chooses whose line of sight the next one tests.
 *
 * Public: No
 */

private _state = STATE;
private _settings = SETTINGS;
private _scan = _state get "scan";
private _player = _scan get "player";
_state set ["scan", createHashMap];

// The enemies within sight take turns.
private _radius = _settings get "sightRadius";
private _candidates = (_scan get "unflagged") inAreaArray [_player, _radius, _radius, 0, false, _radius];
private _first = (_state get "nextRay") % (count _candidates max 1);
private _rays = (_settings get "sightRays") min count _candidates;
_state insert [["rayTargets", (_candidates + _candidates) select [_first, _rays]], ["nextRay", _first + _rays]];

// Shots count for the length of the window.
private _shotTimes = _state get "shotTimes";
private _oldest = CBA_missionTime - (_settings get "shotWindow");
_shotTimes deleteRange [0, (_shotTimes + [CBA_missionTime]) findIf {_x > _oldest}];
private _newShots = _state get "newShots";

private _wasCalm = _state get "isCalm";
private _isCalm = _scan get "enemies" == 0 && _shotTimes isEqualTo [] && _newShots == 0;
_state insert [["isCalm", _isCalm], ["newShots", 0]];
if (!alive _player || _isCalm && _wasCalm) exitWith {};

// Classes that weigh the same are sent as one list.
private _aware = createHashMap;
{
    private _profile = (_state get "profiles") get _x;
    if (isNil "_profile") then {continue};
    (_aware getOrDefault [[_profile get "weight", _profile get "urgencyRadius"], [], true]) append _y;
} forEach (_scan get "distances");
private _report = createHashMapFromArray [
    ["enemies", _scan get "enemies"],
    ["aware", _aware toArray false],
    ["recentShots", count _shotTimes],
    ["newShots", _newShots]
];

// A library on this machine makes the message smaller. Without one, the scan itself is the report.
private _summary = [_state get "sensorChannel", "director.sense", _report] call FF_main_fnc_ask;
if (!isNil "_summary") then {_report = _summary};
[[_player, call FF_main_fnc_sharedTime, _report], "FFATM_fnc_report"] call FF_main_fnc_toServer;
