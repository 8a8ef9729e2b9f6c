#include "..\..\script_component.hpp"
/*
 * Takes the chosen item from the helper, on the helper's machine, if they offered help and still have it.
 *
 * Arguments:
 * 0: The job, as FF_cbrn_fnc_help makes it <HASHMAP>
 *
 * Public: No
 */

params ["_job"];

if ([(STATE get "helping") deleteAt (_job get "action")] isNotEqualTo [_job get "patient"]) exitWith {};
_job set ["isTaken", [_job get "helper", _job get "item"] call CBA_fnc_removeItem];
["FF_cbrn_helpHasItem", [_job], _job get "patient"] call CBA_fnc_targetEvent;
