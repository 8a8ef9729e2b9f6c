#include "..\..\script_component.hpp"
/*
 * Tells every machine what the ledger knows of a player's death. Server only.
 *
 * Arguments:
 * 0: UID <STRING>
 *
 * Public: No
 */

params ["_uid"];

private _soul = STATE get "records" get "accounts" getOrDefault [_uid, createHashMap] get "soul";
if (isNil "_soul") exitWith {};
// A ledger that is catching up may speak of an earlier death.
private _death = STATE get "deaths" get (_soul get "machine");
if (isNil "_death" || {_soul get "body" != _death get "id"}) exitWith {};

private _keys = ["uid", "earlyId", "name", "side", "diedAt", "isFresh"];
private _shared = _keys createHashMapFromArray (_keys apply {_death get _x});
_shared insert [
    ["phase", [_soul get "phase", "gone"] select (_soul get "isGone")], ["shielded", _soul get "isShielded"],
    ["group", _soul get "group"], ["pool", _soul get "pool"], ["place", _soul get "position"]
];
["souls", _death get "id", _shared] call FF_main_fnc_share;
