#include "..\..\script_component.hpp"
/*
 * Opens the dialog for a gas barrage.
 *
 * Arguments:
 * 0: Position ASL <ARRAY>
 *
 * Public: No
 */

params ["_position"];

private _fields = [
    ["rounds", ["STR_FF_Zeus_rounds"], "number", 6, [1, 40, 0]],
    ["spread", ["STR_FF_Zeus_spread", "STR_FF_Zeus_spreadTip"], "number", 50, [0, 500, 0, ASLToAGL _position]],
    ["seconds", ["STR_FF_Zeus_barrageTime", "STR_FF_Zeus_barrageTimeTip"], "time", 20],
    ["radius", ["STR_FF_Zeus_radius", "STR_FF_Zeus_cloudRadiusTip"], "number", 35, [5, 200, 0]]
];
_fields append ([createHashMapFromArray [["duration", 120], ["drift", "wind"]]] call FF_zeus_fnc_cloudFields);

["STR_FF_Zeus_barrage", _fields, {
    params ["_values", "", "_position"];
    private _keys = ["rounds", "spread", "seconds", "radius", "agent", "duration", "drift"];
    (["barrage", _position] + (_keys apply {_values get _x})) call FF_zeus_fnc_request;
}, _position] call FF_zeus_fnc_openForm;
