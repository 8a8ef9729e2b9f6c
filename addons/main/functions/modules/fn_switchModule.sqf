#include "..\..\script_component.hpp"
/*
 * Puts a module into effect, and takes that back when its trigger goes off or the module is deleted.
 *
 * Arguments:
 * 0: The module function's arguments: [module, units, is active] <ARRAY>
 * 1: Gets the module, and returns what it has added <CODE>
 * 2: Removes one of those, given in an array <CODE>
 *
 * Public: No
 */

params ["_arguments", "_add", "_remove"];
_arguments params [["_logic", objNull, [objNull]], "", ["_isActive", true, [true]]];

if (isNull _logic) exitWith {};
// The game spawns each activation, and two must not interleave.
isNil {
    private _undo = {
        params ["_logic"];
        (_logic getVariable "FF_main_added") params ["_added", "_remove"];
        {[_x] call _remove} forEach _added;
    };
    if (isNil {_logic getVariable "FF_main_added"}) then {_logic addEventHandler ["Deleted", _undo]} else {[_logic] call _undo};
    _logic setVariable ["FF_main_added", [if (_isActive) then {_logic call _add} else {[]}, _remove]];
};
