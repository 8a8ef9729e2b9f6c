#include "..\..\script_hordes.hpp"
/*
 * Sends a horde of the default pool at a player, for automatic pacing. Server only.
 *
 * Arguments:
 * 0: The player <OBJECT>
 * 1: Multiplies hordeSize <NUMBER>
 * 2: Gets [cause, arguments] if no unit came <CODE>
 * 3: Its arguments <ANY>
 *
 * Public: No
 */

params ["_unit", "_scale", ["_onFailure", {}], ["_arguments", []]];

private _order = createHashMapFromArray [["target", getPosASL _unit], ["scale", _scale]];
[FFATM_fnc_queueHorde, [_order, _unit, NOBODY, _onFailure, _arguments]] call FFATM_fnc_whenReady;
