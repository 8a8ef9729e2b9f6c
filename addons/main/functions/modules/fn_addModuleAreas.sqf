#include "..\..\script_component.hpp"
/*
 * Adds a module's area around each synchronised object, or else around the module. The first has the
 * module's variable name as its id, so that a script can replace or remove it.
 *
 * Arguments:
 * 0: Module <OBJECT>
 * 1: The area's pairs, less its position <ARRAY>
 * 2: Gets [id, pairs], and returns whether it added the area <CODE>
 *
 * Return Value:
 * Ids <ARRAY>
 *
 * Public: No
 */

params ["_logic", "_pairs", "_add"];

if (_logic getVariable ["objectArea", [0, 0]] select [0, 2] findIf {_x <= 0} >= 0) exitWith {
    [WARN_SETUP, _logic, "it is left out, since its area has no size"] call FF_main_fnc_warnOfModule;
    []
};

private _name = vehicleVarName _logic;
if (_name == "") then {_name = format ["module %1", _logic call BIS_fnc_netId]};
// A position costs nothing in a tick, where the module itself would be followed.
private _places = _logic call FF_main_fnc_syncedObjects;
if (_places isEqualTo []) then {
    // An area ends with its object, and must not come back at the module when a trigger repeats.
    if (_logic getVariable ["FF_main_isFollowing", false] isNotEqualTo true) then {_places = [getPosASL _logic]};
} else {
    _logic setVariable ["FF_main_isFollowing", true];
};

private _ids = [];
{
    private _id = [_name, format ["%1 %2", _name, _forEachIndex + 1]] select (_forEachIndex > 0);
    if ([_id, _pairs + [["position", _x]]] call _add) then {_ids pushBack _id};
} forEach _places;
_ids
