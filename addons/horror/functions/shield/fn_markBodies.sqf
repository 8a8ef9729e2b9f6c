#include "..\..\script_component.hpp"
/*
 * Keeps the marks and scroll actions in step with the bodies that await a shield. It repeats only while
 * there is such a body, and draws only while one is near.
 *
 * Public: No
 */

#define REPEAT_SECONDS 1

private _souls = "souls" call FF_main_fnc_getShared;
private _waiting = keys _souls select {_souls get _x get "phase" == "wake" && {!(_souls get _x get "shielded")}};
private _bodies = (_waiting apply {objectFromNetId _x}) - [objNull];

// Without ACE, each of these bodies has a scroll action.
if (isNil "ace_interact_menu_fnc_createAction") then {
    private _kept = [];
    {
        _x params ["_body", "_action"];
        // One that a mission has removed is added again below.
        if (_body in _bodies && {_action in actionIDs _body}) then {_kept pushBack _x} else {_body removeAction _action};
    } forEach (STATE get "scrollActions");
    {
        _kept pushBack [_x, _x addAction [localize "STR_FF_Horror_action", {
            params ["_body", "_helper"];
            [_helper, _body] call FF_horror_fnc_soulShieldRequest;
        }, SHIELD_ACTION, 6, true, true, "", "[_this, _originalTarget] call FF_horror_fnc_canShield"]];
    } forEach (_bodies - (_kept apply {_x param [0]}));
    STATE set ["scrollActions", _kept];
};

// The living see a mark on those that are near.
private _reach = [0, SETTINGS get "markerDistance"] select (alive player && !IS_RUNNING);
private _near = _bodies select {player distance _x < _reach && {!isObjectHidden _x}};
STATE set ["marks", _near apply {[_x, format [localize "STR_FF_Horror_mark", _souls get netId _x get "name"]]}];
if ("markDrawer" in STATE) then {removeMissionEventHandler ["Draw3D", STATE deleteAt "markDrawer"]};
if (_near isNotEqualTo []) then {
    STATE set ["markDrawer", addMissionEventHandler ["Draw3D", {
        _thisArgs params ["_icon"];
        {
            _x params ["_body", "_text"];
            private _position = ASLToAGL getPosASLVisual _body vectorAdd [0, 0, 0.6];
            drawIcon3D [_icon, [0.8, 0.9, 1, 0.8], _position, 1, 1, 0, _text, 2];
        } forEach (STATE get "marks");
    }, [SHIELD_ICON]]];
};

// Players and bodies move. `set` says whether the next turn is booked already.
if (_waiting isEqualTo [] || {STATE set ["isRepeatBooked", true]}) exitWith {};
[{
    STATE deleteAt "isRepeatBooked";
    call FF_horror_fnc_markBodies;
}, [], REPEAT_SECONDS] call CBA_fnc_waitAndExecute;
