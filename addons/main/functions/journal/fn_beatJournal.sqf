#include "..\..\script_component.hpp"
/*
 * Gives the journal the time, and now and then the list of players. Server only.
 *
 * Public: No
 */

#define LIST_SECONDS 5

// A join, a leave or a respawn is listed at once.
private _journal = JOURNAL;
private _players = allPlayers;
if (time < _journal get "nextList" && {_players isEqualTo (_journal get "players")}) exitWith {
    [] call FF_main_fnc_tellJournal;
};
_journal insert [["players", _players], ["nextList", time + LIST_SECONDS - 0.5]];

// Headless clients and virtual curators are nowhere. `name` logs an error for a body that has left its group.
private _list = (_players - entities "VirtualMan_F") apply {
    private _seen = [owner _x max SERVER_ID, getPlayerUID _x, getPosASL _x];
    if (alive _x) then {_seen pushBack [name _x, groupId group _x, str side group _x]};
    _seen
};
([["players", _list]] + (_journal get "observers" apply {call _x})) call FF_main_fnc_tellJournal;
