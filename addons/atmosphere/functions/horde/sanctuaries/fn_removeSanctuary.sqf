#include "..\..\..\script_hordes.hpp"
/*
 * Removes a sanctuary that was added by a script, a module or Zeus. Server only.
 *
 * Arguments:
 * 0: Id, in any letter case <STRING>
 *
 * Return Value:
 * There was one <BOOL>
 *
 * Example:
 * ["chapel"] call FFATM_fnc_removeSanctuary
 *
 * Public: Yes
 */

params [["_id", "", [""]]];

if !(isServer && {toLower _id in ("sanctuaries" call FF_main_fnc_getShared)}) exitWith {false};
["sanctuaries", toLower _id] call FF_main_fnc_share;
true
