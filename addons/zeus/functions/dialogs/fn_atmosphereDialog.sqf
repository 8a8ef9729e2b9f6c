#include "..\..\script_component.hpp"
/*
 * Opens the atmosphere dialog on what is in force now.
 *
 * Public: No
 */

private _override = call FFATM_fnc_getOverride;
private _state = missionNamespace getVariable ["FFATM_state", FFATM_noState];
private _mode = ["auto", "track", "mood", "horde"] select ((["auto", "priority", "forced", "horde"] find (_override get "source")) max 0);
private _left = _override get (["moodLeft", "hordeLeft"] select (_mode == "horde"));
private _tracks = (call FFATM_fnc_getTracks) apply {
    private _text = [localize "STR_FF_Zeus_absentTrack", localize "STR_FF_Zeus_trackEntry"] select (_x get "isPresent");
    [_x get "key", format [_text, _x get "name", [_x get "duration"] call FF_zeus_fnc_formatTime]]
};

private _modes = [["auto", "STR_FF_Zeus_auto"], ["mood", "STR_FF_Zeus_forcedMood"], ["horde", "STR_FF_Zeus_hordeCue"]];
private _trackFields = [];
// There is no catalog until the director has started.
if (_tracks isNotEqualTo []) then {
    _modes insert [1, [["track", "STR_FF_Zeus_track"]]];
    private _playing = (_tracks findIf {_x select 0 == _state get "track"}) max 0;
    _trackFields = [
        ["track", ["STR_FF_Zeus_track"], "choice", _tracks select _playing select 0, _tracks],
        ["offset", ["STR_FF_Zeus_offset", "STR_FF_Zeus_timeTip"], "time", _override get "trackOffset"]
    ];
};

["STR_FF_Zeus_atmosphere", [["mode", ["STR_FF_Zeus_mode", "STR_FF_Zeus_modeTip"], "choice", _mode, _modes]] + _trackFields + [
    ["mood", ["STR_FF_Zeus_mood"], "choice", [_override get "mood", _state get "mode"] select (_override get "mood" == ""), [
        ["quiet", "STR_FF_Zeus_quiet"], ["tension", "STR_FF_Zeus_tension"], ["combat", "STR_FF_Zeus_combat"]
    ]],
    ["seconds", ["STR_FF_Zeus_duration", "STR_FF_Zeus_timeTip"], "time", [(call FFATM_fnc_getConfig) get "cueSeconds", ceil _left] select (_left > 0)],
    ["interrupts", ["STR_FF_Zeus_interrupt", "STR_FF_Zeus_interruptTip"], "flag", true]
], FF_zeus_fnc_confirmAtmosphere] call FF_zeus_fnc_openForm;
