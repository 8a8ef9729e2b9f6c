#include "..\..\script_component.hpp"
/*
 * Gives a section's effective settings, and notices edits to the mission's variable. It needs no
 * library. The result is shared: copy it before handing it to a mission.
 *
 * Arguments:
 * Section name <STRING>
 *
 * Return Value:
 * Values by key; a key with no value is absent <HASHMAP>
 *
 * Public: No
 */

private _section = FF_main_sections get _this;
if (missionNamespace getVariable [_section get "variable", []] isNotEqualTo (_section get "seen")) then {
    isNil {[_section] call FF_main_fnc_mergeSettings};
};
_section get "effective"
