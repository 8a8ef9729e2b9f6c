#include "..\..\script_component.hpp"
/*
 * Tells the ledger of the players who have no soul under way, after a moment in which others may die too.
 * Server only.
 *
 * Public: No
 */

#define DELAY 0.5
// `set` says whether one is booked already.
if (STATE set ["isCensusBooked", true]) exitWith {};

[{
    STATE deleteAt "isCensusBooked";
    private _dead = values (STATE get "deaths") apply {_x get "uid"};
    private _players = allPlayers select {!(_x isKindOf "VirtualMan_F") && {!(getPlayerUID _x in _dead)}};
    ["census", [["survivors", _players apply {
        ["side", "group", "position", "canHelp"] createHashMapFromArray [
            str side group _x, netId group _x, getPosASL _x, _x call FF_horror_fnc_canHelp
        ]
    }]]] call FF_horror_fnc_bookEvent;
}, [], DELAY] call CBA_fnc_waitAndExecute;
