#include "..\..\script_component.hpp"
/*
 * Keeps the marks and scroll actions in step with the bodies that await a shield. It repeats only while
 * there is such a body, and draws only while one is near.
 *
 * Arguments:
 * 0: [body, player's unit] for each that may be waiting (default: those of all players) <ARRAY>
 *
 * Public: No
 */

#define REPEAT_SECONDS 1
params ["_souls"];

if (isNil "_souls") then {_souls = (call FF_horror_fnc_getSouls) apply {[_x get "body", _x get "unit"]}};
private _waiting = _souls select {[_x select 0] call FF_horror_fnc_awaitsShield};
FF_horror_waiting = _waiting;

if (isNil "ace_interact_menu_fnc_createAction") then {
    private _bodies = _waiting apply {_x select 0};
    private _actions = missionNamespace getVariable ["FF_horror_scrollActions", []];
    {(_x select 0) removeAction (_x select 1)} forEach (_actions select {!(_x select 0 in _bodies)});
    _actions = _actions select {_x select 0 in _bodies};
    {
        _actions pushBack [_x, _x addAction [localize "STR_FF_Horror_action", {
            params ["_body", "_helper"];
            [_helper, _body] call FF_horror_fnc_soulShieldRequest;
        }, SHIELD_ACTION, 6, true, true, "", "[_this, _originalTarget] call FF_horror_fnc_canShield"]];
    } forEach (_bodies - (_actions apply {_x select 0}));
    FF_horror_scrollActions = _actions;
};

private _reach = "soul" call FF_main_fnc_getSettings get "markerDistance";
private _near = _waiting select {alive player && !FF_horror_soulRunning && {!isObjectHidden (_x select 0)} && {player distance (_x select 0) < _reach}};
FF_horror_marks = _near apply {
    // `name` logs an error for a body that has left its group.
    [_x select 0, format [localize "STR_FF_Horror_mark", if (isNull group (_x select 1)) then {"?"} else {name (_x select 1)}]]
};

if (_near isEqualTo [] && FF_horror_markDrawer >= 0) then {
    removeMissionEventHandler ["Draw3D", FF_horror_markDrawer];
    FF_horror_markDrawer = -1;
};
if (_near isNotEqualTo [] && FF_horror_markDrawer < 0) then {
    FF_horror_markDrawer = addMissionEventHandler ["Draw3D", {
        {
            _x params ["_body", "_text"];
            drawIcon3D [_thisArgs select 0, [0.8, 0.9, 1, 0.8], ASLToAGL getPosASLVisual _body vectorAdd [0, 0, 0.6], 1, 1, 0, _text, 2];
        } forEach FF_horror_marks;
    }, [getText (configFile >> "CfgWeapons" >> SHIELD >> "picture")]];
};

if (_waiting isEqualTo [] && FF_horror_markWatcher >= 0) then {
    [FF_horror_markWatcher] call CBA_fnc_removePerFrameHandler;
    FF_horror_markWatcher = -1;
};
if (_waiting isNotEqualTo [] && FF_horror_markWatcher < 0) then {
    FF_horror_markWatcher = [{[FF_horror_waiting] call FF_horror_fnc_markBodies}, REPEAT_SECONDS] call CBA_fnc_addPerFrameHandler;
};
