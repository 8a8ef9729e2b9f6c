#include "..\..\script_component.hpp"
/*
 * Forgets a death, and lets its early unit be seen. It needs no library. Server only.
 *
 * Arguments:
 * 0: Machine id <NUMBER>
 * 1: The player is back, which costs a life (default: false) <BOOL>
 *
 * Public: No
 */

params ["_machine", ["_hasReturned", false]];

private _death = (STATE get "deaths") deleteAt _machine;
// A late copy of a report must not open it again.
(STATE get "claimants") set [_death get "id", NOBODY];

[_death, false] call FF_horror_fnc_parkEverywhere;
["souls", _death get "id"] call FF_main_fnc_share;

if (!_hasReturned) exitWith {};
private _player = [_death, [_machine] call FF_main_fnc_playerOf] call FF_horror_fnc_describePlayer;
["returned", [["player", _player]]] call FF_horror_fnc_bookEvent;
