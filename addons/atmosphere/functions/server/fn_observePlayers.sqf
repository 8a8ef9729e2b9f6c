#include "..\..\script_component.hpp"
/*
 * Describes the players for a step.
 *
 * Arguments:
 * 0: The shared time <NUMBER>
 * 1: The step carries an order <BOOL>
 *
 * Return Value:
 * Fields of the step's request <HASHMAP>
 *
 * Public: No
 */

// Just under two steps.
#define PLACES_INTERVAL 1.75
params ["_now", "_hasOrder"];

private _state = STATE;
private _players = allPlayers;
private _onSides = _players arrayIntersect UNITS_OF(SETTINGS get "playerSides");
private _dead = _players select {!alive _x};
private _hidden = (_onSides - _dead) select {isObjectHidden _x};
private _living = _onSides - _dead - _hidden;
private _down = _living select {lifeState _x == "INCAPACITATED"};
_state set ["crowd", _living - _down];

private _machinesOf = {_this apply {MACHINE_OF(_x)}};
private _step = createHashMapFromArray [
    ["living", _living call _machinesOf],
    ["dead", _dead call _machinesOf],
    ["hidden", _hidden call _machinesOf],
    ["others", ((_players - _onSides - _dead) call _machinesOf) + ([[], [SERVER_ID]] select isDedicated)],
    ["down", _down call _machinesOf],
    ["damaged", (_living select {damage _x > 0}) apply {[MACHINE_OF(_x), round (100 * damage _x)]}],
    ["cameras", (_state get "cameras") toArray false]
];

// A player who has just come needs an audience at once. For the rest, every other step is enough.
(_state get "placed") params ["_then", "_placed"];
if (abs (_now - _then) >= PLACES_INTERVAL || _onSides isNotEqualTo _placed) then {
    _state set ["placed", [_now, _onSides]];
    _step set ["places", _onSides apply {[MACHINE_OF(_x), getPosASL _x apply {round _x}, netId group _x]}];
};

// Who is out of a horde's reach matters only when one may be sent.
if (_hasOrder || {"places" in _step && {_state get "lastReply" getOrDefault ["isHordeWaiting", false]}}) then {
    _step set ["unreachable", [_living] call FFATM_fnc_findUnreachable];
};
_step
