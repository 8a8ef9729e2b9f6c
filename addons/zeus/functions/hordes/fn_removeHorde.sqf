#include "..\..\script_component.hpp"
/*
 * Removes a horde, on the server.
 *
 * Arguments:
 * 0: Id, or "all" <NUMBER, STRING>
 *
 * Return Value:
 * A message for the sender, as [stringtable key, arguments...] <ARRAY>
 *
 * Public: No
 */

if !(call FFATM_fnc_removeHorde) exitWith {["STR_FF_Zeus_hordeGone"]};
["STR_FF_Zeus_hordeRemoved"]
