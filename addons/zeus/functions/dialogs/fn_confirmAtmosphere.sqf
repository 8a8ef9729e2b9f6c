#include "..\..\script_component.hpp"
/*
 * Turns the atmosphere dialog into requests to the director.
 *
 * Arguments:
 * 0: Values <HASHMAP>
 * 1: The changed ones <HASHMAP>
 * 2: The audiences that it offered <ARRAY>
 *
 * Public: No
 */

params ["_values", "_changes", "_audiences"];

private _mode = _values get "mode";
private _source = (call FFATM_fnc_getOverride) get "source";
private _id = _values getOrDefault ["audience", 0];
private _target = (_audiences select {_x get "id" == _id}) apply {_x get "players"};
private _keys = switch (_mode) do {
    case "track": {["track", "offset"]};
    case "mood": {["mood", "seconds"]};
    case "horde": {["seconds"]};
    default {[]};
};

// A look at the dialog must not rewind the track, or undo what another curator has done meanwhile.
private _isUntouched = (["mode", "audience"] + _keys) findIf {_x in _changes} < 0;
// The rows show the audience that is heard, which need not be true of the chosen ones.
private _shownSource = ["auto", "priority", "forced", "horde"] select (["auto", "track", "mood", "horde"] find _mode);
private _isTrueOfAll = count _audiences <= 1
    || {_audiences findIf {_id in [0, _x get "id"] && _x get "source" != _shownSource} < 0};
if (_source != "off" && _isUntouched && _isTrueOfAll) exitWith {["STR_FF_Zeus_unchanged"] call FF_zeus_fnc_notify};

// The message goes first, so that a host's refusal, which comes at once, is what stays on screen.
private _outranking = [["priority", "mood"], ["priority", "horde"], ["forced", "horde"]];
private _sources = [_source];
if (count _audiences > 1) then {
    _sources = ((call FF_zeus_fnc_listAudiences) select {_id in [0, _x get "id"]}) apply {_x get "source"};
};
private _isOutranked = _sources findIf {[_x, _mode] in _outranking} >= 0;
private _mustWait = _isOutranked && !(_values get "interrupts");
[["STR_FF_Zeus_sentToDirector", "STR_FF_Zeus_outranked"] select _mustWait] call FF_zeus_fnc_notify;

// A request that the director is going to refuse must not cost the override in force.
private _isValid = _values get "seconds" > 0 && _values get "seconds" <= LONGEST_CUE;
if (_isOutranked && !_mustWait && _isValid) then {(["auto"] + _target) call FFATM_fnc_zeusRequest};
([_mode] + (_keys apply {_values get _x}) + _target) call FFATM_fnc_zeusRequest;
