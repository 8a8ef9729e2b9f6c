#include "..\..\..\script_hordes.hpp"
/*
 * Says which of some units are in a sanctuary. Server only.
 *
 * Arguments:
 * 0: Units <ARRAY>
 *
 * Return Value:
 * Those that are <ARRAY>
 *
 * Public: No
 */

params ["_units"];

private _sanctuaries = call FFATM_fnc_locateSanctuaries;
if (_sanctuaries isEqualTo []) exitWith {[]};

private _query = ["sanctuaries", "places"] createHashMapFromArray [_sanctuaries, _units apply {getPosASL _x}];
[["horde.sheltered", _query] call FFATM_fnc_askHordes] param [0, []] apply {_units select _x}
