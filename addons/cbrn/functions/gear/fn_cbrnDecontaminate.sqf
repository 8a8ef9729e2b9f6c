#include "..\..\script_component.hpp"
/*
 * Clears a unit's exposure, dose and contamination. It works from any machine, and needs no library.
 *
 * Arguments:
 * 0: Unit (default: the player) <OBJECT>
 *
 * Return Value:
 * False for a unit that is dead or null <BOOL>
 *
 * Example:
 * [player] call FF_cbrn_fnc_cbrnDecontaminate
 *
 * Public: Yes
 */

params [["_unit", player, [objNull]]];

["cbrnDecontaminate", [_unit], {
    [_unit] call FF_cbrn_fnc_cleanse;
    ["FF_cbrn_decontaminated", [_unit]] call CBA_fnc_localEvent;
    true
}] call FF_cbrn_fnc_onOwner
