#include "..\..\script_component.hpp"
/*
 * Writes the diagnostics as plain text. Escape it before putting it in structured text.
 *
 * Arguments:
 * 0: Diagnostics (default: FFATM_diagnostics) <HASHMAP>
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
    ["_diagnostics", missionNamespace getVariable ["FFATM_diagnostics", createHashMap], [createHashMap]],
    ["_separator", " | ", [""]],
    ["_withRejections", false, [true]]
];

if !("threat" in _diagnostics) exitWith {localize "STR_FF_Atmosphere_noDiagnostics"};

private _fnc_tenths = {(_diagnostics get _this) toFixed 1};
private _track = _diagnostics get "track";
private _lines = [
    format [localize "STR_FF_Atmosphere_music", _diagnostics get "mode", [_track, "-"] select (_track == ""), _diagnostics get "source", (_diagnostics get "volume") toFixed 2],
    format ([localize "STR_FF_Atmosphere_threat"] + (["threat", "pressure", "slope", "charge"] apply {_x call _fnc_tenths})),
    format [localize "STR_FF_Atmosphere_sensor", _diagnostics get "aware", _diagnostics get "raw", "danger" call _fnc_tenths, "shots" call _fnc_tenths]
];
if (_withRejections) then {
    private _counts = ["stale", "dead", "wrongSender", "wrongSide", "malformed", "tooFrequent"] apply {_diagnostics get "rejected" get _x};
    _lines pushBack format ([localize "STR_FF_Atmosphere_rejections"] + _counts);
};
_lines joinString _separator
