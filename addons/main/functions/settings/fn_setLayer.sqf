#include "..\..\script_component.hpp"
/*
 * Changes settings on this machine, and asks for their system.
 *
 * Arguments:
 * 0: Section name <STRING>
 * 1: "module", which the mission's variable overrides, or "live" (Zeus), which overrides it <STRING>
 * 2: [key, value] pairs; nil withdraws a key <ARRAY>
 *
 * Public: No
 */

params ["_name", "_layer", "_pairs"];

private _section = FF_main_sections get _name;
(_section get _layer) insert _pairs;
_section set ["seen", STALE];
FF_main_layerEdits = FF_main_layerEdits + 1;
[_name] call FF_main_fnc_askFor;
