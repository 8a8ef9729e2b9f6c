#include "..\..\script_component.hpp"
/*
 * Begins a scan of the player's surroundings, and books the next.
 *
 * Public: No
 */

private _state = STATE;
private _settings = SETTINGS;
[FFATM_fnc_scan, _state get "scanPhase", _settings get "scanInterval"] call FFATM_fnc_bookBeat;

private _player = player;
private _side = side group _player;
private _isInPlay = alive _player && !isObjectHidden _player && _side in (_settings get "playerSides");
if !(_isInPlay && _state get "music" get "isRunning") exitWith {
    _state insert [["isCalm", false], ["newShots", 0]];
    (_state get "shotTimes") resize 0;
};

// With nothing near, the server is told so once.
private _radius = _settings get "scanRadius";
private _units = [_player, _radius, _radius, 0, false, _radius] nearEntities [["CAManBase"], false, true, true];
if !(_side in (_settings get "enemySides")) then {_units = _units - units _side};
if (_state get "isCalm" && [_units, _state get "shotTimes"] isEqualTo [[], []]) exitWith {};
if (count (_state get "scan") > 0) exitWith {};

// A horde that the players have not met yet must not give itself away.
private _unnoticed = ("director" call FF_main_fnc_getShared) getOrDefault ["unnoticedGroups", []];
_units = _units - [_player] - UNITS_OF(_unnoticed);
if (count _units > MOST_CONTACTS) then {
    private _order = [];
    {_order pushBack [_x distance _player, _forEachIndex]} forEach _units;
    _order sort true;
    _units = (_order select [0, MOST_CONTACTS]) apply {
        _x params ["", "_index"];
        _units select _index
    };
};

_state set ["scan", createHashMapFromArray [
    ["player", _player],
    ["left", _units],
    ["onEnemySides", _units arrayIntersect UNITS_OF(_settings get "enemySides")],
    ["watching", call FFATM_fnc_testSight],
    ["enemies", 0],
    // The enemies that their owner does not call aware, and the aware ones' distances by profile.
    ["unflagged", []],
    ["distances", createHashMap]
]];
[FFATM_fnc_scanSome] call CBA_fnc_execNextFrame;
