#include "..\..\script_component.hpp"
/*
 * Looks a name up in the pattern table.
 *
 * Arguments:
 * 0: Class name, or WBK move set <STRING>
 *
 * Return Value:
 * [kind, weight, closeUrgency], or [] <ARRAY>
 *
 * Public: No
 */

params ["_name"];

_name = toLower _name;
private _index = FFATM_patterns findIf {
    _name regexMatch (_x select 0) && {_x select 1 == "" || {_name isKindOf (_x select 1)}}
};
if (_index < 0) exitWith {[]};
FFATM_kinds get (FFATM_patterns select _index select 2)
