#include "..\..\script_component.hpp"
/*
 * Changes settings on this machine.
 *
 * Arguments:
 * 0: Section name <STRING>
 * 1: "module", which the mission's variable overrides; "live" (Zeus), which overrides the variable; or
 *    "override", which wins over all <STRING>
 * 2: [key, value] pairs; nil withdraws a key <ARRAY>
 *
 * Public: No
 */

params ["_name", "_layer", "_pairs"];

private _section = STATE get "sections" get _name;
(_section get _layer) insert _pairs;
_section set ["seen", STALE];
