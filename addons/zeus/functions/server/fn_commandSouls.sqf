#include "..\..\script_component.hpp"
/*
 * Passes a command on to those of the chosen players who are still dead.
 *
 * Arguments:
 * 0: A body, or "all" <OBJECT, STRING>
 * 1: Command, as for FF_horror_fnc_zeusSoulCommand <STRING>
 *
 * Return Value:
 * A message for the sender, as [stringtable key, arguments...] <ARRAY>
 *
 * Public: No
 */

params ["_target", "_command"];

private _isKnown = toLower _command in ["shield", "skip", "respawn", "recover"];
if (!_isKnown || {_target isEqualType "" && {toLower _target != "all"}}) exitWith {["STR_FF_Zeus_wrongArguments", "souls"]};

// The dialog may have been open for a while.
private _dead = call FF_zeus_fnc_deadPlayers;
if (_target isEqualType objNull) then {
    _dead = _dead select {_target in [_x, ([_x] call FF_horror_fnc_getSoul) getOrDefault ["body", _x]]};
};
if (_dead isEqualTo []) exitWith {["STR_FF_Zeus_noLongerDead"]};

[_dead, _command] call FF_horror_fnc_zeusSoulCommand;
["STR_FF_Zeus_sentToPlayers", count _dead]
