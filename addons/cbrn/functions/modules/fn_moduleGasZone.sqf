#include "..\..\script_component.hpp"
/*
 * The gas zone module.
 *
 * Arguments:
 * 0: Module <OBJECT>
 * 2: Its triggers are on <BOOL>
 *
 * Public: No
 */

["cbrn"] call FF_main_fnc_askFor;
#define LARGEST 100000
// Dragging an area's handles never gives exactly a circle.
#define ROUND_ENOUGH 0.9

[_this, {
    private _logic = _this;
    (_logic getVariable ["objectArea", []]) params [["_a", 0], ["_b", 0], "", "", ["_height", -1]];
    private _radius = _a max _b;
    if (_a min _b > 0 && _a min _b < _radius * ROUND_ENOUGH) then {
        private _text = "a zone is a circle, so its size of %1 by %2 m counts as a radius of %3 m";
        [WARN_SETUP, _logic, format [_text, _a, _b, _radius]] call FF_main_fnc_warnOfModule;
    };

    private _zone = [["radius", _radius]] + (_logic call FF_cbrn_fnc_readCloudAttributes);
    {
        private _value = [_logic, [_x, "number", [0, LARGEST, false]]] call FF_main_fnc_readAttribute;
        if (!isNil "_value") then {_zone pushBack [_x, _value]};
    } forEach ["innerRadius", "strength"];
    if (_height > 0) then {
        getPosASL _logic params ["", "", "_level"];
        _zone append [["minASL", _level - _height], ["maxASL", _level + _height]];
    };
    [_logic, _zone, FF_cbrn_fnc_cbrnAddZone] call FF_main_fnc_addModuleAreas
}, FF_cbrn_fnc_cbrnRemoveZone] call FF_main_fnc_switchModule;
