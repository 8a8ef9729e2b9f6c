#include "..\..\script_component.hpp"
/*
 * Gives a player soul shields, and sees to it that there is gas gear where they start. Once for each player.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 *
 * Public: No
 */

#define SHIELDS_CARRIED 2
params ["_unit"];

// Headless clients, virtual curators and spectators are players too.
if (!alive _unit || {!(_unit isKindOf "CAManBase")}) exitWith {};
[_unit] call FF_night_fnc_stockCrate;
if ((STATE get "suppliedUids") pushBackUnique getPlayerUID _unit < 0) exitWith {};

private _missing = SHIELDS_CARRIED - ({_x == SHIELD} count items _unit);
if (_missing > 0) then {[_unit, SHIELD, _missing] call FF_cbrn_fnc_cbrnGiveItem};

if !(side group _unit in ([] call FFATM_fnc_getConfig get "playerSides")) then {
    [WARN_SETUP, "playerSides", format [localize "STR_FF_Night_otherSide", side group _unit]] call FF_main_fnc_warn;
};
