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
private _rows = (_section get "table") select {_x select 0 in _keys};
private _pairs = _changes toArray false;
private _wrong = _pairs findIf {
    _x params ["_key", ["_value", ""]];
    private _index = _rows findIf {_x select 0 isEqualTo _key};
    _index < 0 || {isNil {[_value, _rows select _index] call FF_main_fnc_acceptSetting}}
};
if (_wrong >= 0) exitWith {["STR_FF_Zeus_wrongField", format ["%1", _pairs select _wrong select 0] select [0, 40]]};

private _layer = createHashMapFromArray (((_section get "live") toArray false) select {_x select 0 in _keys});
_layer insert _pairs;
[_layer] call FF_cbrn_fnc_cbrnSetFog;
["STR_FF_Zeus_fogSet"]
