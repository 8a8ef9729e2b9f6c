#include "..\..\script_component.hpp"
/*
 * Makes an addon's private state, which STATE_OF reads. It lives in localNamespace, where no client can
 * overwrite it, and it comes back with a loaded save. Call it in preInit.
 *
 * Arguments:
 * 0: Name <STRING>
 * 1: [key, value] pairs <ARRAY>
 *
 * Return Value:
 * The state <HASHMAP>
 *
 * Public: No
 */

params ["_name", "_pairs"];

private _state = createHashMapFromArray _pairs;
localNamespace setVariable [_name, _state];
(localNamespace getVariable "FF_states") set [_name, _state];
_state
