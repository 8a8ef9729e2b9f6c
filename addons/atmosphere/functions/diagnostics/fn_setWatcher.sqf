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
if (_isWatching) then {FFATM_watchers set [_sender, createHashMap]} else {FFATM_watchers deleteAt _sender};
