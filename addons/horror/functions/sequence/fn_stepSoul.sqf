#include "..\..\script_component.hpp"
/*
 * Tells the extension what has happened since its last answer.
 *
 * Arguments:
 * 0: State <HASHMAP>
 *
 * Public: No
 */

params ["_state"];

private _settings = "soul" call FF_main_fnc_getSettings;
private _body = _state get "body";
private _side = _state get "side";
private _isAlone = _state get "phase" == "wake" && {
    allPlayers findIf {
        alive _x && {side group _x == _side} && {_x != player} && {!(_x isKindOf "VirtualMan_F")} && {count ([_x] call FF_horror_fnc_getSoul) == 0}
    } < 0
};
private _seen = createHashMapFromArray [
    ["dt", diag_tickTime - (FF_horror_run get "steppedAt")],
    ["keys", FF_horror_run get "keys"],
    ["isShielded", _state get "shielded" isEqualTo true],
    ["isAlone", _isAlone],
    ["skips", FF_horror_run get "skips"],
    ["forceRespawn", _state get "forceRespawn" isEqualTo true]
];
if (!isNull _body) then {
    private _isUnreachable = isObjectHidden _body
        || {!isNull objectParent _body}
        || {getPosASL _body select 2 < -(_settings get "shieldDistance")}
        || {count ([_body] call FF_horror_fnc_getSoul) == 0};
    _seen set ["body", ["position", "isUnreachable", "isBagged"] createHashMapFromArray [getPosASL _body, _isUnreachable, FF_horror_run get "isBagged"]];
};
if (_state get "phase" == "seek") then {
    _seen set ["orb", ["start", "position"] createHashMapFromArray [FF_horror_scene get "orbStart", _state get "orbPosition"]];
};
if ("findings" in FF_horror_run) then {_seen set ["findings", FF_horror_run get "findings"]};

[FF_horror_channel, "soul.step", _seen, FF_horror_fnc_applyStep, [_state, diag_tickTime]] call FF_main_fnc_request;
