#include "..\..\script_component.hpp"
/*
 * Sends entries of a topic from the server, in messages of bounded size.
 *
 * Arguments:
 * 0: Topic <STRING>
 * 1: Entries <ARRAY>
 * 2: Target of remoteExecCall <NUMBER or ARRAY>
 *
 * Public: No
 */

#define BATCH_SIZE 500
params ["_name", "_entries", "_target"];

if (_target isEqualTo []) exitWith {};
for "_start" from 0 to count _entries - 1 step BATCH_SIZE do {
    [_name, _entries select [_start, BATCH_SIZE]] remoteExecCall ["FF_main_fnc_receiveEntries", _target];
};
