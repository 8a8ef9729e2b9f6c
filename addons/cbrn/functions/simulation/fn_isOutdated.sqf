#include "..\..\script_component.hpp"
/*
 * Says whether the player has changed since a tick was sent.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 * 1: The body of the request <HASHMAP>
 *
 * Return Value:
 * Has changed <BOOL>
 *
 * Public: No
 */

params ["_unit", "_request"];

private _then = [STATE get "described", _request get "unit" get "variables"];
private _now = [call FF_cbrn_fnc_observe, _unit call FF_cbrn_fnc_readVariables];

// A value with a nil in it equals not even its own copy. The reply puts it right, so it must get through.
_then isNotEqualTo _now && {_then isEqualTo +_then}
