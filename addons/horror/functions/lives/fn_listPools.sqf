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

private _units = if (_target isEqualType objNull) then {
    [_target] select {isPlayer _x || {_x call FF_horror_fnc_findSoul != ""}}
} else {
    private _team = if (_target isEqualType grpNull) then {netId _target} else {_target};
    allPlayers select {_team in (_x call FF_horror_fnc_getTeam)}
};
values createHashMapFromArray (_units apply {
    private _pool = _x call FF_horror_fnc_getPool;
    [_pool get "id", _pool]
})
