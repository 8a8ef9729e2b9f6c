#include "..\..\script_component.hpp"
/*
 * Sees to it that this machine's library has the field and the config's pages. Clients may ask the server to.
 *
 * Public: No
 */

["cbrn.upload", createHashMap, {}, [], {}, true] call FF_cbrn_fnc_ask;
