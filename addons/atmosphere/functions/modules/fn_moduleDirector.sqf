#include "..\..\script_component.hpp"
/*
 * The director settings module.
 *
 * Arguments:
 * 0: Module <OBJECT>
 *
 * Public: No
 */

params [["_logic", objNull, [objNull]]];

private _pools = createHashMap;
{
    private _tracks = [[_logic, [_x + "Tracks", "names"]] call FF_main_fnc_readAttribute] param [0, []];
    if (_tracks isNotEqualTo []) then {_pools set [_x, _tracks]};
} forEach ["quiet", "tension", "combat"];

[_logic, "director", [[], [["moodPools", _pools]]] select (count _pools > 0)] call FF_main_fnc_applyModule;
