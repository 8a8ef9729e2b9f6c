#include "..\..\script_component.hpp"
/*
 * Writes the diagnostics as plain text. Escape it before putting it in structured text.
 *
 * Arguments:
 * 0: Diagnostics (default: the latest) <HASHMAP>
 * 1: What goes between the lines (default: " | ") <STRING>
 * 2: Add the rejected reports (default: false) <BOOL>
 *
 * Return Value:
 * Text <STRING>
 *
 * Example:
 * hintSilent ([nil, endl, true] call FFATM_fnc_formatDiagnostics)
 *
 * Public: Yes
 */

params [
    ["_numbers", STATE getOrDefault ["diagnostics", createHashMap], [createHashMap]],
    ["_separator", " | ", [""]],
    ["_withRejections", false, [true]]
];

if !("threat" in _numbers) exitWith {localize "STR_FF_Atmosphere_noDiagnostics"};

private _tenths = {_this apply {(_numbers get _x) toFixed 1}};
private _track = [_numbers get "track", "-"] select (_numbers get "track" == "");
private _volume = (_numbers get "volume") toFixed 2;
private _counts = [_numbers get "aware", _numbers get "raw"];
private _lines = [
    format [localize "STR_FF_Atmosphere_music", _numbers get "mode", _track, _numbers get "source", _volume],
    format ([localize "STR_FF_Atmosphere_threat"] + (["threat", "pressure", "slope", "charge"] call _tenths)),
    format ([localize "STR_FF_Atmosphere_sensor"] + _counts + (["danger", "shots"] call _tenths))
];
if !(_numbers getOrDefault ["isShared", true]) then {
    private _name = [_numbers get "audience", _numbers get "players"] call FFATM_fnc_nameAudience;
    _lines insert [0, [format [localize "STR_FF_Atmosphere_hearing", _name]]];
};
if (_withRejections) then {
    private _reasons = ["stale", "dead", "wrongSender", "wrongSide", "malformed", "tooFrequent"];
    private _rejected = _reasons apply {_numbers get "rejected" get _x};
    _lines pushBack format ([localize "STR_FF_Atmosphere_rejections"] + _rejected);
};
_lines joinString _separator
