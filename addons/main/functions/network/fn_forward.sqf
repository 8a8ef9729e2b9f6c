#include "..\..\script_component.hpp"
/*
 * Like FF_main_fnc_toServer, for a request that the server judges by its sender. It is dropped if
 * another client asked for it, who would otherwise borrow this machine's rights.
 *
 * Arguments:
 * 0: Arguments <ARRAY>
 * 1: Function name <STRING>
 *
 * Public: No
 */

if (call FF_main_fnc_sender in [clientOwner, SERVER_ID]) then {call FF_main_fnc_toServer};
nil
