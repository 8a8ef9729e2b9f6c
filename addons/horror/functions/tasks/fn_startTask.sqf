#include "..\..\script_component.hpp"
/*
 * Starts what the extension has asked for. The findings go back with the next step.
 *
 * Arguments:
 * 0: State <HASHMAP>
 * 1: Task <HASHMAP>
 *
 * Public: No
 */

params ["_state", "_task"];

FF_horror_run set ["task", _task get "id"];
private _kind = _task get "kind";
if (_kind == "search") exitWith {[_state] call FF_horror_fnc_searchDestinations};
if (_kind == "sample") exitWith {
    ["sample", [_state, _task get "centre", _task get "radius"] call FF_horror_fnc_soulSpawnPosition] call FF_horror_fnc_answerTask;
};

private _callback = "soul" call FF_main_fnc_getSettings getOrDefault [_kind, {}];
FF_horror_run set ["job", [_kind, _callback, [_state, +(_state get "destination")], {
    params ["_result", "_kind"];
    private _given = _result param [0, []];
    private _position = [_given] call FF_horror_fnc_toPosition;
    if (_kind != "resolveSpawn" || {_given isEqualTo []}) exitWith {[] call FF_horror_fnc_answerTask};
    if (_position isNotEqualTo []) exitWith {["position", _position] call FF_horror_fnc_answerTask};
    [WARN_CALLBACK, "soul", format ["resolveSpawn must return a position, an object or nothing, but returned a %1 that is none of them", typeName _given]] call FF_main_fnc_warn;
    [] call FF_horror_fnc_answerTask;
}, _kind] call FF_horror_fnc_runScript];
