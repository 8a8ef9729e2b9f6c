#include "..\..\script_component.hpp"
/*
 * Opens the atmosphere dialog on what is in force now, for the audience that this curator hears.
 *
 * Arguments:
 * 0: Position ASL <ARRAY>
 * 1: The object there, or objNull <OBJECT>
 *
 * Public: No
 */

params ["", ["_object", objNull]];

private _music = STATE_OF(FFATM) get "music";
private _override = call FFATM_fnc_getOverride;
private _modesBySource = createHashMapFromArray [["priority", "track"], ["forced", "mood"], ["horde", "horde"]];
private _mode = _modesBySource getOrDefault [_override get "source", "auto"];
private _modes = [["auto", "STR_FF_Zeus_auto"], ["mood", "STR_FF_Zeus_forcedMood"], ["horde", "STR_FF_Zeus_hordeCue"]];
private _fields = [["mode", ["STR_FF_Zeus_mode", "STR_FF_Zeus_modeTip"], "choice", _mode, _modes]];

// There is no catalog until the director has started.
private _tracks = call FFATM_fnc_getTracks;
if (_tracks isNotEqualTo []) then {
    _modes insert [1, [["track", "STR_FF_Zeus_track"]]];
    private _playing = _tracks select ((_tracks findIf {_x get "key" == _music get "track"}) max 0);
    private _choices = _tracks apply {
        private _text = localize (["STR_FF_Zeus_absentTrack", "STR_FF_Zeus_trackEntry"] select (_x get "isPresent"));
        [_x get "key", format [_text, _x get "name", [_x get "duration"] call FF_zeus_fnc_formatTime]]
    };
    _fields append [
        ["track", ["STR_FF_Zeus_track"], "choice", _playing get "key", _choices],
        ["offset", ["STR_FF_Zeus_offset", "STR_FF_Zeus_timeTip"], "time", _override get "trackOffset"]
    ];
};

// With no override in force, offer the present mood for the usual time.
private _mood = [_override get "mood", _music get "mode"] select (_override get "mood" == "");
private _moods = [["quiet", "STR_FF_Zeus_quiet"], ["tension", "STR_FF_Zeus_tension"], ["combat", "STR_FF_Zeus_combat"]];
private _seconds = ceil (_override get (["moodLeft", "hordeLeft"] select (_mode == "horde")));
if (_seconds <= 0) then {_seconds = (call FFATM_fnc_getConfig) get "cueSeconds"};
_fields append [
    ["mood", ["STR_FF_Zeus_mood"], "choice", _mood, _moods],
    ["seconds", ["STR_FF_Zeus_duration", "STR_FF_Zeus_timeTip"], "time", _seconds],
    ["interrupts", ["STR_FF_Zeus_interrupt", "STR_FF_Zeus_interruptTip"], "flag", true]
];

// The choice of audience comes last, and only where there is one to make.
private _audiences = call FF_zeus_fnc_listAudiences;
if (count _audiences > 1) then {_fields pushBack ([_audiences, _object] call FF_zeus_fnc_audienceField)};

["STR_FF_Zeus_atmosphere", _fields, FF_zeus_fnc_confirmAtmosphere, _audiences] call FF_zeus_fnc_openForm;
