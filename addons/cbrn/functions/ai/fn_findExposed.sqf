#include "..\..\script_component.hpp"
/*
 * Finds the AI that may be in gas, or have not recovered from it, and has them stepped. Server only.
 *
 * Public: No
 */

private _state = STATE;
private _seconds = CBA_missionTime - (_state get "lastAiTime");
// The handler also fires while the game is paused, and in every frame after a stall.
if (_state get "isSteppingAi" || _seconds < 1) exitWith {};
_state set ["lastAiTime", CBA_missionTime];
if !(_state get "settings" getOrDefault ["affectAI", false] && {HAS_LIBRARY}) exitWith {};

(_state getOrDefaultCall ["followed", FF_cbrn_fnc_listFollowed, true]) params ["_objects", "_markers", "", "_reach"];
private _body = createHashMapFromArray [
    ["now", CBA_missionTime],
    ["fog", fogParams],
    ["followed", (_objects apply {getPosASL _x}) + (_markers apply {markerPos _x})],
    ["reach", _reach]
];

// The server's library answers at once.
private _all = allUnits - allPlayers;
private _exposed = _state get "affectedAi";
for "_start" from 0 to count _all - 1 step CBRN_MOST_SIFTED do {
    private _units = _all select [_start, CBRN_MOST_SIFTED];
    _body set ["eyes", _units apply {eyePos _x}];
    ["cbrn.sift", _body, {
        params ["_indexes", "_lists"];
        _lists params ["_units", "_exposed"];
        _exposed append (_indexes apply {_units select _x});
    }, [_units, _exposed], {}, true] call FF_cbrn_fnc_ask;
};
if (_exposed isEqualTo []) exitWith {};

_state insert [["affectedAi", []], ["isSteppingAi", true]];
[FF_cbrn_fnc_stepAi, [_exposed arrayIntersect _all, _seconds]] call CBA_fnc_execNextFrame;
