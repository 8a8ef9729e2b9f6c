#include "..\..\script_component.hpp"
/*
 * Takes entries, if the server sent them.
 *
 * Arguments:
 * Entries <ARRAY>
 *
 * Public: No
 */

if (!isServer && {call FF_main_fnc_sender == SERVER_ID}) then {call FF_cbrn_fnc_takeEntries};
