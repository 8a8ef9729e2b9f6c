#include "..\..\script_component.hpp"
/*
 * Gives the audiences as the server last told this curator of them.
 *
 * Return Value:
 * HashMaps as from FFATM_fnc_getAudiences, each with its "name" <ARRAY>
 *
 * Public: No
 */

private _diagnostics = STATE_OF(FFATM) getOrDefault ["diagnostics", createHashMap];
private _audiences = _diagnostics getOrDefault ["audiences", []];
{
    if ("name" in _x) then {continue};
    _x set ["name", [_x get "id", _x get "players"] call FFATM_fnc_nameAudience];
} forEach _audiences;
_audiences
