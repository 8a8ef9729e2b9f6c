#include "..\..\script_component.hpp"
/*
 * Fetches a page of the audiences that have changed, and tells their machines what to play. Any
 * further page follows in the next frame.
 *
 * Public: No
 */

private _state = STATE;
if !(_state get "isRunning") exitWith {};
private _page = [_state get "channel", "director.audiences", _state get "revision"] call FF_main_fnc_ask;
if (isNil "_page") exitWith {};
_state set ["revision", _page get "revision"];

private _audiences = _state get "audiences";
private _ownMusic = MUSIC;
private _paceChanges = [];
{
    private _id = _x get "id";
    private _old = _audiences getOrDefault [_id, createHashMap];
    private _oldMusic = _old getOrDefault ["published", _state get "off"];
    private _music = _oldMusic;
    if (_x get "musicRevision" != _old getOrDefault ["musicRevision", 0]) then {
        _music = [_x get "music", _state get "lastStep"] call FFATM_fnc_stamp;
        [_x, _oldMusic] call FFATM_fnc_logMood;
    };
    private _phase = _x get "pace" get "phase";
    private _oldPhase = (_old getOrDefault ["pace", _x get "pace"]) get "phase";
    if (_phase != _oldPhase) then {_paceChanges pushBack [_id, _phase, _oldPhase]};
    _x insert [["published", _music], ["seenAt", _state get "lastStep"]];
    _audiences set [_id, _x];

    // The store sends a value only to those who do not have it yet.
    if ("listeners" in _x) then {
        ["music", _id, _music, _x get "listeners"] call FF_main_fnc_share;
    } else {
        ["music", EVERYONE, _music] call FF_main_fnc_share;
    };
    if (SERVER_ID in (_x getOrDefault ["listeners", [SERVER_ID]])) then {_ownMusic = _music};
} forEach (_page get "audiences");

if (_page get "revision" < _state get "lastReply" get "revision") then {
    [FFATM_fnc_publish] call CBA_fnc_execNextFrame;
} else {
    // Forget the audiences that are gone.
    {_audiences deleteAt _x} forEach (keys _audiences - (_page get "ids"));
    private _keys = _audiences apply {[EVERYONE, _x] select ("listeners" in _y)};
    {["music", _x] call FF_main_fnc_share} forEach (keys ("music" call FF_main_fnc_getShared) - _keys);
};

// These come last, since the mission's handlers may call the director again.
if (_ownMusic isNotEqualTo MUSIC) then {[_ownMusic] call FFATM_fnc_onMusic};
{["FFATM_paceChanged", _x] call CBA_fnc_localEvent} forEach _paceChanges;
