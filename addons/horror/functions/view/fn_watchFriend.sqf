#include "..\..\script_component.hpp"
/*
 * Chooses through whose eyes a waiting soul looks. At first, and when a friend falls, that is the nearest.
 *
 * Arguments:
 * 0: 1 or -1 goes on to the next friend or to the body, as the player asks; 0 only checks <NUMBER>
 *
 * Public: No
 */

params ["_step"];

private _friends = [[], NOTES get "friends"] select (NOTES get "status" getOrDefault ["mayWatch", false]);
private _before = VIEW getOrDefault ["watched", objNull];
private _watched = _before;
if (_step != 0) then {
    // In the order of the game's list, since distances change.
    private _choices = [objNull] + (allPlayers arrayIntersect _friends);
    _watched = _choices select (((_choices find _before) + _step + count _choices) % count _choices);
    VIEW set ["hasChosenBody", isNull _watched && _friends isNotEqualTo []];
};
if (!(_watched in _friends) && {!(VIEW getOrDefault ["hasChosenBody", false])}) then {
    _watched = _friends param [0, objNull];
};

// A friend who was deleted has left the view with nobody.
if (_watched isEqualTo _before && {!isNull _watched || {!("isWatching" in VIEW)}}) exitWith {};
VIEW insert [["watched", _watched], ["hasLostView", true]];
