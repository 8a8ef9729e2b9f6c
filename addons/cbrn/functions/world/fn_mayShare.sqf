#include "..\..\script_component.hpp"
/*
 * Says whether this is the server, and warns if not.
 *
 * Arguments:
 * The kind of thing that is to be changed <STRING>
 *
 * Return Value:
 * Is the server <BOOL>
 *
 * Public: No
 */

if (!isServer) then {[WARN_REFUSED, "CBRN", format ["only the server can change a %1", _this]] call FF_main_fnc_warn};
isServer
