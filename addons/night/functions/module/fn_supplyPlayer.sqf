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
#define SPARE_ITEMS 4
params ["_unit"];

// Headless clients, virtual curators and spectators are players too.
if (!alive _unit || {!(_unit isKindOf "CAManBase")}) exitWith {};
if ((STATE get "suppliedUids") pushBackUnique getPlayerUID _unit < 0) exitWith {};

private _missing = SHIELDS_CARRIED - ({_x == SHIELD} count items _unit);
if (_missing > 0) then {[_unit, SHIELD, _missing] call FF_cbrn_fnc_cbrnGiveItem};

// Spares must last the night, since a shield is spent on each death.
private _crate = [_unit] call FF_night_fnc_placeCrate;
if (!isNull _crate) then {
    {_crate addItemCargoGlobal [_x, SPARE_ITEMS]} forEach [SHIELD, "FF_Horror_Filter"];
};
