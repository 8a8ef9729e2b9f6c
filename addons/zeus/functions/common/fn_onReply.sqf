#include "..\..\script_component.hpp"
/*
 * Takes the server's answer to a request.
 *
 * Arguments:
 * 0: Stringtable key <STRING>
 * 1: Its arguments, from here on <ANY>
 *
 * Public: No
 */

if (hasInterface && {call FF_main_fnc_sender == SERVER_ID}) then {call FF_zeus_fnc_notify};
