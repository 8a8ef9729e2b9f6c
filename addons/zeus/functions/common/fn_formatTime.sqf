#include "..\..\script_component.hpp"
/*
 * Writes a time as minutes and seconds, such as "1:05".
 *
 * Arguments:
 * 0: Seconds <NUMBER>
 *
 * Return Value:
 * Text <STRING>
 *
 * Public: No
 */

params ["_seconds"];

_seconds = floor (_seconds max 0);
format ["%1:%2%3", floor (_seconds / 60), floor (_seconds % 60 / 10), _seconds % 10]
