#include "..\..\script_component.hpp"
/*
 * Lists the players of a side who could walk to a body and shield it.
 *
 * Arguments:
 * Side <SIDE>
 *
 * Return Value:
 * Units <ARRAY>
 *
 * Public: No
 */

// A unit that came early is alive, and is hidden only a moment later.
private _dead = values ("souls" call FF_main_fnc_getShared) apply {_x get "uid"};
allPlayers select {
    side group _x == _this
    && {_x call FF_horror_fnc_isConscious}
    && {!isObjectHidden _x && simulationEnabled _x}
    && {!(_x isKindOf "VirtualMan_F")}
    && {!(getPlayerUID _x in _dead)}
}
