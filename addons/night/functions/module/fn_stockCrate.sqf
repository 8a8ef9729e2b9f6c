#include "..\..\script_component.hpp"
/*
 * Sees to it that there is a crate of gas gear and spares where a player starts, or where they land if
 * they start in the air or on water. Once for each player.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 *
 * Public: No
 */

#define SPARE_ITEMS 4
#define LOWEST_FLIGHT 3
#define SWIMMING_DEPTH -1
#define RETRY_SECONDS 2
params ["_unit"];

if (!alive _unit || !isPlayer _unit || {getPlayerUID _unit in (STATE get "stockedUids")}) exitWith {};
private _isTravelling = ["Air", "Ship"] findIf {vehicle _unit isKindOf _x} >= 0
    || {getPos vehicle _unit select 2 > LOWEST_FLIGHT}
    || {getPosASL _unit select 2 < SWIMMING_DEPTH};
if (_isTravelling) exitWith {[FF_night_fnc_stockCrate, [_unit], RETRY_SECONDS] call CBA_fnc_waitAndExecute};
(STATE get "stockedUids") pushBack getPlayerUID _unit;

// Spares must last the night, since a shield is spent on each death.
private _crate = [_unit] call FF_night_fnc_placeCrate;
if (!isNull _crate) then {
    {_crate addItemCargoGlobal [_x, SPARE_ITEMS]} forEach [SHIELD, "FF_Horror_Filter"];
};
