#include "..\..\script_component.hpp"
/*
 * Tells the extension what has happened since its last answer.
 *
 * Public: No
 */

private _state = SOUL;
private _phase = _state get "phase";
// The server remembers the shield of a player who has joined again.
private _shared = ("souls" call FF_main_fnc_getShared) getOrDefault [NOTES get "id", createHashMap];
private _seen = createHashMapFromArray [
    ["dt", diag_tickTime - (NOTES get "steppedAt")], ["keys", NOTES get "keys"], ["skips", NOTES get "skips"],
    ["isShielded", _state get "shielded" isEqualTo true || {_shared getOrDefault ["shielded", false]}],
    ["forceRespawn", _state get "forceRespawn" isEqualTo true], ["life", call FF_horror_fnc_readLife]
];

private _body = _state get "body";
if (!isNull _body) then {
    _seen set ["body", createHashMapFromArray [
        ["position", getPosASL _body], ["isHidden", isObjectHidden _body], ["isBagged", NOTES get "isBagged"],
        ["isInVehicle", !isNull objectParent _body], ["isKnown", count _shared > 0]
    ]];
};
if (_phase in ["gone", "wake"]) then {
    private _friends = call FF_horror_fnc_listHelpers;
    private _help = createHashMapFromArray [["isInGroup", _friends findIf {group _x == NOTES get "group"} >= 0]];
    {_help set ["nearest", getPosASL _x vectorDistance (_state get "bodyPosition")]} forEach (_friends select [0, 1]);
    NOTES set ["friends", _friends];
    _seen set ["help", _help];
};
if (_phase == "seek") then {
    private _path = (VIEW get "path") + [_state get "orbPosition"];
    _seen set ["orb", ["start", "path"] createHashMapFromArray [VIEW get "orbStart", _path]];
    VIEW set ["path", [_state get "orbPosition"]];
};
if ("findings" in NOTES) then {_seen set ["findings", NOTES get "findings"]};

[STATE get "channel", "soul.step", _seen, FF_horror_fnc_applyStep, diag_tickTime] call FF_main_fnc_request;
