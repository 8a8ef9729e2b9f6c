#include "..\..\script_component.hpp"
/*
 * Starts what the extension has asked for. The findings go back with the next step.
 *
 * Arguments:
 * 0: Task <HASHMAP>
 *
 * Public: No
 */

params ["_task"];

NOTES set ["task", _task get "id"];
private _kind = _task get "kind";
if (_kind == "search") exitWith {call FF_horror_fnc_searchDestinations};
if (_kind == "sample") exitWith {
    private _sample = [SOUL, _task get "centre", _task get "radius"] call FF_horror_fnc_soulSpawnPosition;
    [["sample", _sample]] call FF_horror_fnc_answerTask;
};

// The rest are the mission's callbacks, of which only resolveSpawn has a result.
NOTES set ["job", [_kind, SETTINGS getOrDefault [_kind, {}], [SOUL, +(SOUL get "destination")], {
    params ["_result", "_kind"];
    private _given = _result param [0, []];
    private _position = [_given] call FF_horror_fnc_toPosition;
    if (_kind != "resolveSpawn" || {_given isEqualTo []}) exitWith {[] call FF_horror_fnc_answerTask};
    if (_position isNotEqualTo []) exitWith {[["position", _position]] call FF_horror_fnc_answerTask};
    private _text = "resolveSpawn must return a position, an object or nothing, and this %1 is none of them";
    [WARN_CALLBACK, "soul", format [_text, typeName _given]] call FF_main_fnc_warn;
    [] call FF_horror_fnc_answerTask;
}, _kind] call FF_horror_fnc_runScript];
