#include "..\..\script_component.hpp"
/*
 * Sends a tool's request to FF_zeus_fnc_serve.
 *
 * Arguments:
 * 0: Tool <STRING>
 * 1: Its arguments, from here on <ANY>
 *
 * Public: No
 */

// Another client must not borrow this machine's rights.
if (call FF_main_fnc_sender in [clientOwner, SERVER_ID]) then {[_this, "FF_zeus_fnc_serve"] call FF_main_fnc_toServer};
