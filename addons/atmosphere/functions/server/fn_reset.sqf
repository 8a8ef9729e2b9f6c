#include "..\..\script_component.hpp"
/*
 * Forgets the audiences and their music, so that the next step starts the director afresh.
 *
 * Public: No
 */

STATE insert [
    ["isRunning", false],
    // The shared time of the last step, and the extension's reply to it.
    ["lastStep", 0],
    ["lastReply", createHashMap],
    // The extension's views by id, which are up to date as far as this revision.
    ["audiences", createHashMap],
    ["revision", 0],
    // The players that a reporter can share an encounter with.
    ["crowd", []],
    // When the players' places were last sent, and whose.
    ["placed", [NEVER, []]]
];
call FFATM_fnc_takeInbox;
[STATE get "channel", true] call FF_main_fnc_raiseEpoch;
