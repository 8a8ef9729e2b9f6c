#include "..\..\script_component.hpp"
/*
 * Reads the fog. A reading that the senses already have stands while the fog keeps within the slack of a rest.
 *
 * Arguments:
 * 0: Unit, or objNull <OBJECT>
 * 1: Position ASL <ARRAY>
 * 2: Senses <HASHMAP>
 *
 * Public: No
 */

params ["", "", "_senses"];

if ("fog" in _senses) then {
    private _change = fogParams vectorDiff (_senses get "fog");
    if ([0, 1, 2] findIf {abs (_change select _x) > CBRN_FOG_SLACK select _x} >= 0) then {_senses deleteAt "fog"};
};
_senses set ["fog", fogParams, true];
