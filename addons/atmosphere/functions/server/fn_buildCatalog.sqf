#include "..\..\script_component.hpp"
/*
 * Looks up the lengths that the extension asks for, and publishes the catalog that it makes of them.
 *
 * Public: No
 */

private _classes = ["director.measure", []] call FFATM_fnc_ask;
while {!isNil "_classes" && {_classes isNotEqualTo []}} do {
    private _lengths = _classes apply {[_x, getNumber ((_x call FFATM_fnc_musicConfig) >> "duration")]};
    _classes = ["director.measure", _lengths] call FFATM_fnc_ask;
};

private _catalog = [];
while {true} do {
    private _page = ["director.list", count _catalog] call FFATM_fnc_ask;
    if (isNil "_page") exitWith {};
    if (_page isEqualTo []) exitWith {
        if (_catalog isNotEqualTo (missionNamespace getVariable ["FFATM_catalog", []])) then {
            missionNamespace setVariable ["FFATM_catalog", _catalog, true];
        };
    };
    _catalog append (_page apply {[_x get "key", _x get "class", _x get "duration", _x get "moods"]});
};
