#include "..\..\script_component.hpp"
/*
 * Takes the snapshot of a death, and starts its watchdog and its frames.
 *
 * Arguments:
 * 0: The body <OBJECT>
 * 1: Cause of death <STRING>
 *
 * Public: No
 */

#define WATCHDOG_BEAT 0.5
params ["_body", "_cause"];

private _state = createHashMapFromArray [
    ["body", _body], ["class", typeOf _body], ["uid", getPlayerUID player], ["facewear", goggles _body],
    ["name", if (isNull group _body) then {profileName} else {name _body}],
    ["side", [side group _body, playerSide] select isNull group _body],
    ["deathPosition", getPosASL _body], ["bodyPosition", getPosASL _body], ["spawnPosition", []],
    ["phase", "wake"], ["progress", 0], ["shielded", false], ["awake", false], ["ready", false],
    ["forceRespawn", false], ["earlyUnit", objNull], ["holders", []], ["tidiedWeapons", []], ["owesGear", false]
];
private _now = diag_tickTime;
STATE insert [["soul", _state], ["isRunning", true], ["notes", createHashMapFromArray [
    ["id", netId _body], ["earlyId", ""], ["cause", _cause], ["report", []], ["isUnderWay", false],
    ["watchedAt", _now], ["steppedAt", _now], ["nextStep", _now + STEP_SECONDS], ["phaseBeganAt", _now],
    ["silence", 0], ["angle", 0], ["turnedAt", _now], ["skips", 0], ["isBagged", false], ["task", 0],
    ["keys", ["presses", "events", "isHeld"] createHashMapFromArray [0, 0, false]], ["candidates", []],
    ["wanted", createHashMap], ["status", createHashMap], ["friends", []], ["group", group _body]
]]];
// For missions to read. The mod never does, since any client can overwrite them.
FF_horror_soulState = _state;
FF_horror_soulRunning = true;

// The watchdog comes first and has a handler of its own, so that it outlives an error in the rest.
NOTES set ["watchdog", [FF_horror_fnc_watchSoul, WATCHDOG_BEAT] call CBA_fnc_addPerFrameHandler];
NOTES set ["frames", [FF_horror_fnc_runFrame] call CBA_fnc_addPerFrameHandler];
[STATE get "channel", true] call FF_main_fnc_raiseEpoch;

_state insert [["loadout", [_body] call CBA_fnc_getLoadout], ["owesGear", SETTINGS get "keepLoadout"]];
// The first look waits for the weapons to fall, and for a mission that strips its corpses.
[{
    if (_this get "ready") exitWith {};
    [_this] call FF_horror_fnc_followLoot;
    call FF_horror_fnc_sendGear;
}, _state, STEP_SECONDS] call CBA_fnc_waitAndExecute;
if (call FF_horror_fnc_readLife == "denied") then {_state set ["phase", "gone"]};
["FF_horror_soulStarted", [_body, _state]] call CBA_fnc_localEvent;
[] call FF_horror_fnc_announcePhase;
call FF_horror_fnc_showPhase;
