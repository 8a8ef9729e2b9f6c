#include "..\..\script_component.hpp"
/*
 * Carries out what the server has decided for AI that this machine owns.
 *
 * Arguments:
 * 0: [unit, effects] for each <ARRAY>
 * 1: The server's settings for wounds <HASHMAP>
 *
 * Public: No
 */

if (call FF_main_fnc_sender != SERVER_ID) exitWith {};
params ["_harmed", "_settings"];

// CBRN itself need not run here.
private _appliers = STATE getOrDefaultCall ["appliers", FF_cbrn_fnc_createAppliers, true];
private _context = createHashMapFromArray [["settings", _settings]];
{
    _x params ["_unit", "_effects"];
    // Only its owner knows whether a unit has damage off, and setDamage would ignore that.
    if (!local _unit || !isDamageAllowed _unit) then {continue};
    {
        {[_unit, _y, _context] call (_appliers get _x)} forEach _x;
    } forEach _effects;
} forEach _harmed;
