#include "..\..\script_component.hpp"
/*
 * Tells this machine's player how many lives they have, whenever that has changed.
 *
 * Public: No
 */

if (!hasInterface || {isNull (STATE get "armedUnit")}) exitWith {};

private _lives = [player] call FF_horror_fnc_getLives;
if (_lives == STATE getOrDefault ["toldLives", -1]) exitWith {};
STATE set ["toldLives", _lives];
if (_lives >= 0) then {systemChat format [localize "STR_FF_Horror_lives", _lives]};
