#include "..\..\script_component.hpp"
/*
 * Tells the extension what has happened since its last answer.
 *
 * Public: No
 */

private _state = SOUL;
private _phase = _state get "phase";
private _seen = createHashMapFromArray [
    ["dt", diag_tickTime - (NOTES get "steppedAt")], ["keys", NOTES get "keys"], ["skips", NOTES get "skips"],
    ["isShielded", _state get "shielded" isEqualTo true], ["forceRespawn", _state get "forceRespawn" isEqualTo true]
];

private _body = _state get "body";
if (!isNull _body) then {
    _seen set ["body", createHashMapFromArray [
        ["position", getPosASL _body], ["isHidden", isObjectHidden _body], ["isBagged", NOTES get "isBagged"],
        ["isInVehicle", !isNull objectParent _body],
        ["isKnown", NOTES get "id" in ("souls" call FF_main_fnc_getShared)]
    ]];
};
if (_phase == "wake") then {_seen set ["isAlone", (_state get "side") call FF_horror_fnc_listHelpers isEqualTo []]};
if (_phase == "seek") then {
    private _path = (VIEW get "path") + [_state get "orbPosition"];
    _seen set ["orb", ["start", "path"] createHashMapFromArray [VIEW get "orbStart", _path]];
    VIEW set ["path", [_state get "orbPosition"]];
};
if ("findings" in NOTES) then {_seen set ["findings", NOTES get "findings"]};

[STATE get "channel", "soul.step", _seen, FF_horror_fnc_applyStep, diag_tickTime] call FF_main_fnc_request;
