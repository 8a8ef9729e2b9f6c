#include "..\..\script_component.hpp"
/*
 * Gives a section of the settings, after noticing edits to the mission's variable.
 *
 * Arguments:
 * Section name <STRING>
 *
 * Return Value:
 * "effective", "revision", "slots", "table", "isAsked", the layers and more <HASHMAP>
 *
 * Public: No
 */

private _section = STATE get "sections" get _this;
if IS_EDITED(_section) then {
    isNil {[_section] call FF_main_fnc_mergeSettings};
};
_section
