#include "..\..\..\script_hordes.hpp"
/*
 * Tells whoever asked for a horde why no unit came.
 *
 * Arguments:
 * 0: Request <HASHMAP>
 * 1: Cause <STRING>
 *
 * Public: No
 */

params ["_request", "_cause"];

[_request get "sender", _cause] call FFATM_fnc_refuse;
[_cause, _request get "arguments"] call (_request get "onFailure");
