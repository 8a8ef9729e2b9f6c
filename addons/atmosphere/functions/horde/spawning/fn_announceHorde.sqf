#include "..\..\..\script_hordes.hpp"
/*
 * Tells the server's scripts and the asker that a horde has come.
 *
 * Arguments:
 * 0: The extension's record of it <HASHMAP>
 * 1: Units <ARRAY>
 * 2: The machine that asked, or NOBODY <NUMBER>
 * 3: Why it is smaller than planned, or "" <STRING>
 *
 * Public: No
 */

params ["_record", "_units", "_sender", "_cause"];

// Pacing starts a new interval for those whom it hunts.
["hunted", _record get "prey"] call FFATM_fnc_addToStep;

private _pool = _record get "pool";
[format ["Director: a horde of %1 from pool ""%2""", count _units, _pool]] call FF_main_fnc_log;
if (_cause != "") then {[_sender, _cause] call FFATM_fnc_refuse};
{
    [[+_units, _pool], "FFATM_fnc_onHorde", _x] call FF_main_fnc_toMachine;
} forEach ([SERVER_ID] + ([_sender] - [SERVER_ID, NOBODY]));
