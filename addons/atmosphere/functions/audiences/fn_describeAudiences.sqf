#include "..\..\script_component.hpp"
/*
 * Turns the extension's views into what missions and curators are shown. Server only.
 *
 * Arguments:
 * 0: Views <ARRAY>
 *
 * Return Value:
 * As FFATM_fnc_getAudiences <ARRAY>
 *
 * Public: No
 */

params ["_views"];

private _players = allPlayers;
private _byMachine = (_players apply {MACHINE_OF(_x)}) createHashMapFromArray _players;
_views apply {
    private _music = _x get "music";
    private _pace = _x get "pace";
    private _track = (_music get "timeline") getOrDefault ["current", createHashMap];
    createHashMapFromArray [
        ["id", _x get "id"],
        // A player may have left since the last step.
        ["players", ((_x get "members") arrayIntersect keys _byMachine) apply {_byMachine get _x}],
        ["mode", _music get "mode"],
        ["source", _music get "source"],
        ["track", _track getOrDefault ["key", ""]],
        ["threat", _x get "readings" get "threat"],
        ["intensity", _pace get "intensity"],
        ["pace", _pace get "phase"],
        ["paceSeconds", _pace get "seconds"],
        ["isDue", _pace get "isDue"],
        ["isPaused", _pace get "isPaused"],
        ["hindrance", _pace get "hindrance"]
    ]
}
