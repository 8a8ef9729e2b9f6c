#include "..\..\script_component.hpp"
/*
 * Takes the snapshot of a death, and starts its watchdog and its frames.
 *
 * Arguments:
 * 0: The body <OBJECT>
 *
 * Public: No
 */

params ["_body"];

private _state = createHashMapFromArray [
    ["body", _body],
    ["class", typeOf _body],
    ["uid", getPlayerUID player],
    ["name", if (isNull group _body) then {profileName} else {name _body}],
    ["side", [side group _body, playerSide] select isNull group _body],
    ["facewear", goggles _body],
    ["deathPosition", getPosASL _body],
    ["bodyPosition", getPosASL _body],
    ["spawnPosition", []],
    ["phase", "wake"],
    ["progress", 0],
    ["shielded", false],
    ["awake", false],
    ["ready", false],
    ["forceRespawn", false],
    ["earlyUnit", objNull],
    ["holders", []],
    ["tidiedWeapons", []],
    ["owesGear", false]
];
FF_horror_soulState = _state;
FF_horror_soulRunning = true;
FF_horror_run = createHashMapFromArray [
    ["isUnderWay", false],
    ["silence", 0],
    ["watchedAt", diag_tickTime],
    ["steppedAt", diag_tickTime],
    ["nextStep", diag_tickTime + STEP_SECONDS],
    ["phaseBeganAt", diag_tickTime],
    ["keys", ["presses", "events", "isHeld"] createHashMapFromArray [0, 0, false]],
    ["skips", 0],
    ["isBagged", false],
    ["task", 0],
    ["candidates", []]
];
// The watchdog comes first and has a handler of its own, so that it outlives an error in the rest.
FF_horror_run set ["watchdog", [{(_this select 0) call FF_horror_fnc_watchSoul}, 0.5, [_state]] call CBA_fnc_addPerFrameHandler];
FF_horror_run set ["frames", [{(_this select 0) call FF_horror_fnc_runFrame}, 0, [_state]] call CBA_fnc_addPerFrameHandler];
[FF_horror_channel, true] call FF_main_fnc_raiseEpoch;

_state set ["loadout", [_body] call CBA_fnc_getLoadout];
_state set ["owesGear", "soul" call FF_main_fnc_getSettings get "keepLoadout"];
// The first look waits for the weapons to fall, and for a mission that strips its corpses.
[{if !(_this get "ready") then {[_this] call FF_horror_fnc_followLoot}}, _state, STEP_SECONDS] call CBA_fnc_waitAndExecute;
["FF_horror_soulStarted", [_body, _state]] call CBA_fnc_localEvent;
[_state] call FF_horror_fnc_announcePhase;
[_state] call FF_horror_fnc_showPhase;
