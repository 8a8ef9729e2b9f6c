#include "..\..\script_component.hpp"
/*
 * Changes some values of the fog layer, and leaves the others as they are now.
 *
 * Arguments:
 * 0: Changed values <HASHMAP>
 *
 * Return Value:
 * A message for the sender, as [stringtable key, arguments...] <ARRAY>
 *
 * Public: No
 */

params ["_changes"];

private _section = "cbrn" call FF_main_fnc_getSection;
private _keys = ["followWorldFog", "fogDangerStart", "fogDangerFull", "fogTopASL", "fogTransition"];
private _rows = createHashMapFromArray ((_section get "table") apply {[_x param [0], _x]});

// Tell the curator of the first field that is wrong.
private _wrong = keys _changes select {
    !(_x in _keys) || {isNil {[[_changes get _x] param [0, ""], _rows get _x] call FF_main_fnc_acceptSetting}}
};
if (_wrong isNotEqualTo []) exitWith {["STR_FF_Zeus_wrongField", format (["%1"] + _wrong) select [0, 40]]};

// What the curator has not touched stays as it was set before.
private _layer = createHashMapFromArray ((_section get "live" toArray false) select {_x param [0] in _keys});
_layer merge [_changes, true];
[_layer] call FF_cbrn_fnc_cbrnSetFog;
["STR_FF_Zeus_fogSet"]
