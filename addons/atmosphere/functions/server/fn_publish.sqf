#include "..\..\script_component.hpp"
/*
 * Fetches the audiences that have changed, and tells their machines what to play.
 *
 * Public: No
 */

private _state = STATE;
private _page = [_state get "channel", "director.audiences", _state get "revision"] call FF_main_fnc_ask;
if (isNil "_page") exitWith {};
_state set ["revision", _page get "revision"];

private _audiences = _state get "audiences";
{
    private _old = _audiences getOrDefault [_x get "id", createHashMap];
    private _oldMusic = _old getOrDefault ["published", _state get "off"];
    private _music = _oldMusic;
    if (_x get "musicRevision" != _old getOrDefault ["musicRevision", 0]) then {
        _music = [_x get "music", _state get "lastStep"] call FFATM_fnc_stamp;
    };
    _x insert [["published", _music], ["seenAt", _state get "lastStep"]];
    _audiences set [_x get "id", _x];

    // Each change of mood gets a line in the log, with its cause if the threat made it.
    if (["mode", "source"] findIf {_music get _x != _oldMusic get _x} >= 0) then {
        private _why = [_music get "source"];
        if (_music get "source" == "auto" && _oldMusic get "source" == "auto") then {
            _why pushBack (_x get "readings" get "cause");
        };
        [format ["Director: %1 (%2)", _music get "mode", _why joinString ", "]] call FF_main_fnc_log;
    };
    ["music", EVERYONE, _music] call FF_main_fnc_share;
} forEach (_page get "audiences");
