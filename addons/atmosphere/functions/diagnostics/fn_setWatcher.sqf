#include "..\..\script_component.hpp"
/*
 * Notes on the server whether the sender wants diagnostics. Its right to them is checked at each step.
 *
 * Arguments:
 * 0: Wants them <BOOL>
 *
 * Public: No
 */

if !(_this isEqualTypeArray [true]) exitWith {};
params ["_isWatching"];

private _sender = call FF_main_fnc_sender;
private _watchers = STATE get "watchers";
if (_isWatching) then {_watchers set [_sender, createHashMap]} else {_watchers deleteAt _sender};
