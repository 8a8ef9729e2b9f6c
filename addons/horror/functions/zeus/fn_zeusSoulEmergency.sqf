#include "..\..\script_component.hpp"
/*
 * Hard recovery of a soul that is stalled in a callback or a cutscene: it ends the script, clears the
 * screen and releases the hold, with no extension. For a curator, or a script on the server.
 *
 * Arguments:
 * 0: A player's unit or body, an array of them, or "all" (default: player) <OBJECT, ARRAY, STRING>
 *
 * Example:
 * [unit] call FF_horror_fnc_zeusSoulEmergency
 *
 * Public: Yes
 */

params [["_target", player, [objNull, [], ""]]];

[_target, "recover"] call FF_horror_fnc_zeusSoulCommand;
