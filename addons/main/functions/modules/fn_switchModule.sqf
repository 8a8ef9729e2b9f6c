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
// What a module has added is kept here and not on the module, whose variables any client can write.
private _undo = {
    params ["_logic"];
    private _modules = STATE get "activeModules";
    private _index = _modules findIf {_x param [0] isEqualTo _logic};
    if (_index < 0) exitWith {false};
    (_modules deleteAt _index) params ["", "_added", "_remove"];
    {[_x] call _remove} forEach _added;
    true
};

// The game spawns each activation, and two must not interleave.
isNil {
    if !([_logic] call _undo) then {_logic addEventHandler ["Deleted", _undo]};
    (STATE get "activeModules") pushBack [_logic, if (_isActive) then {_logic call _add} else {[]}, _remove];
};
