#include "..\..\script_component.hpp"
/*
 * Takes the server's answer to a relayed request.
 *
 * Arguments:
 * 0: Request id <NUMBER>
 * 1: [text, code] <ARRAY>
 *
 * Public: No
 */

if (call FF_main_fnc_sender == SERVER_ID) then {call FF_main_fnc_settle};
