#include "..\..\script_component.hpp"
/*
 * Has the extension plan the first horde in the queue.
 *
 * Public: No
 */

// Notices an edit, which then goes along with the request.
SETTINGS;

["horde.classes", FFATM_hordeQueue select 0 get "pool", {
    params ["_classes", "_horde"];

    FFATM_hordeUnits = FFATM_hordeUnits select {alive _x};
    private _order = createHashMapFromArray [
        ["pool", _horde get "pool"],
        ["present", _classes select {_x isKindOf "CAManBase" && {getNumber (configFile >> "CfgVehicles" >> _x >> "scope") > 0}}],
        ["centre", _horde get "centre"],
        ["players", (call FFATM_fnc_playersAfield) apply {getPosASL _x}],
        ["alive", count FFATM_hordeUnits]
    ];
    if ("count" in _horde) then {_order set ["count", _horde get "count"]};

    ["horde.plan", _order, {
        params ["_plan", "_horde"];
        _horde set ["pool", _plan get "pool"];
        [[]] call FFATM_fnc_surveyHorde;
    }] call FFATM_fnc_askSpawner;
}] call FFATM_fnc_askSpawner;
