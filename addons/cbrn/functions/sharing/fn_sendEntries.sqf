#include "..\..\script_component.hpp"
/*
 * Sends entries from the server, in bounded messages.
 *
 * Arguments:
 * 0: Entries <ARRAY>
 * 1: Target of remoteExecCall <NUMBER>
 *
 * Public: No
 */

params ["_entries", "_target"];

for "_start" from 0 to count _entries - 1 step BATCH_SIZE do {
    (_entries select [_start, BATCH_SIZE]) remoteExecCall ["FF_cbrn_fnc_receiveEntries", _target];
};
