#include "..\..\script_component.hpp"
/*
 * Gives the form's fields for a zone's size and strength.
 *
 * Arguments:
 * 0: Zone, as FF_zeus_fnc_readZones gives it <HASHMAP>
 *
 * Return Value:
 * Fields <ARRAY>
 *
 * Public: No
 */

#define LARGEST_RADIUS 2000
params ["_zone"];

private _centre = ASLToAGL ([_zone get "position"] call FF_zeus_fnc_locate);
private _maxDanger = CBRN_SETTINGS get "maxDanger";
private _radius = _zone get "radius";
private _inner = _zone getOrDefault ["innerRadius", 0];
private _strength = _zone getOrDefault ["strength", _maxDanger];
[
    ["radius", ["STR_FF_Zeus_radius"], "number", _radius, [1, LARGEST_RADIUS, 0, _centre]],
    [
        "innerRadius", ["STR_FF_Zeus_innerRadius", "STR_FF_Zeus_innerRadiusTip"], "number", _inner,
        [0, LARGEST_RADIUS max _radius, 0, _centre]
    ],
    ["strength", ["STR_FF_Zeus_strength"], "number", _strength, [0, _maxDanger, [1, 3] select (_maxDanger < 5)]],
    ["minASL", ["STR_FF_Zeus_floor", "STR_FF_Zeus_heightTip"], "height", _zone getOrDefault ["minASL", NO_HEIGHT]],
    ["maxASL", ["STR_FF_Zeus_ceiling", "STR_FF_Zeus_heightTip"], "height", _zone getOrDefault ["maxASL", NO_HEIGHT]]
]
