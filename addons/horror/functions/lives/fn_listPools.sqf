#include "..\..\script_component.hpp"
/*
 * Lists the stocks of lives that some players draw on. Server only.
 *
 * Arguments:
 * 0: A unit, a group or a side <OBJECT, GROUP, SIDE>
 *
 * Return Value:
 * What FF_horror_fnc_getPool gives, once for each <ARRAY>
 *
 * Public: No
 */

params ["_target"];

// A side's or a group's own stock can be filled before anyone joins.
private _scope = SETTINGS get "livesScope";
if (typeName _target == _scope) exitWith {[_target call FF_horror_fnc_namePool]};

private _pools = if (_target isEqualType objNull) then {
    [_target] select {isPlayer _x || {_x call FF_horror_fnc_findSoul != ""}} apply {_x call FF_horror_fnc_getPool}
} else {
    private _team = if (_target isEqualType grpNull) then {netId _target} else {_target};
    private _players = allPlayers select {_team in (_x call FF_horror_fnc_getTeam)};

    // The dead who have left count too, or a reconnect would cost them what the others are given.
    private _souls = values (STATE get "records" get "accounts") select {"soul" in _x} apply {_x get "soul"};
    private _away = _souls select {_x get "isAway" && {format ["%1", _team] in [_x get "group", _x get "side"]}};
    (_players apply {_x call FF_horror_fnc_getPool}) + (_away apply {_x get "pool"})
};
values createHashMapFromArray (_pools apply {[_x get "id", _x]})
