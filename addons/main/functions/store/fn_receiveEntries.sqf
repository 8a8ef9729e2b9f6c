#include "..\..\script_component.hpp"
/*
 * Takes entries of a topic, if the server sent them.
 *
 * Arguments:
 * 0: Topic <STRING>
 * 1: Entries <ARRAY>
 *
 * Public: No
 */

// A machine that is still loading has no state yet. It asks for a snapshot once it is ready.
if (isServer || {isNil {STATE}} || {call FF_main_fnc_sender != SERVER_ID}) exitWith {};
call FF_main_fnc_storeEntries;
