#include "..\..\script_component.hpp"
/*
 * Says whether the server can decide anything. Until it has told us, assume so.
 *
 * Return Value:
 * The server's library is usable <BOOL>
 *
 * Public: No
 */

("server" call FF_main_fnc_getShared) getOrDefault ["hasLibrary", true]
