#include "..\..\script_component.hpp"
/*
 * Takes a player's word, on the server, of the wounds that ACE has dealt them.
 *
 * Arguments:
 * 0: Their sum, where 1 is all of a player's health <NUMBER>
 *
 * Public: No
 */

if !(_this isEqualTypeArray [0]) exitWith {};
params ["_amount"];

if (!finite _amount || _amount <= 0) exitWith {};
["wounds", [[(call FF_main_fnc_sender) max 0, round (100 * (_amount min 1))]]] call FFATM_fnc_addToStep;
