#include "..\..\script_component.hpp"
/*
 * Lists the players who could shield this machine's soul, the nearest first.
 *
 * Return Value:
 * Units <ARRAY>
 *
 * Public: No
 */

// A unit that came early is alive, and is hidden only a moment later.
private _dead = values ("souls" call FF_main_fnc_getShared) apply {_x get "uid"};
private _side = SOUL get "side";
private _body = SOUL get "bodyPosition";
private _helpers = allPlayers select {
    side group _x == _side && {!(getPlayerUID _x in _dead)} && {_x call FF_horror_fnc_canHelp}
};

// Objects cannot be sorted, so their indexes are.
private _order = [];
{_order pushBack [getPosASL _x vectorDistance _body, _forEachIndex]} forEach _helpers;
_order sort true;
_order apply {_helpers select (_x param [1])}
