#include "..\..\script_component.hpp"
/*
 * Says where this machine's requests go.
 *
 * Return Value:
 * "local", "relayed" or "none" <STRING>
 *
 * Public: No
 */

if (HAS_LIBRARY) exitWith {"local"};
["none", "relayed"] select call FF_main_fnc_serverHasLibrary
