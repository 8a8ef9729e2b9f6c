#include "..\..\script_hordes.hpp"
/*
 * Has the extension plan the first horde in the queue, and begins the search for ground.
 *
 * Public: No
 */

HORDES get "queue" params ["_horde"];

// Only the game knows which classes are loaded.
private _absent = (flatten values createHashMapFromArray call FFATM_fnc_poolsInForce) select {
    _x isEqualType "" && {!(_x isKindOf "CAManBase") || {getNumber (configFile >> "CfgVehicles" >> _x >> "scope") == 0}}
};
HORDES set ["units", HORDES get "units" select {alive _x}];
private _order = _horde get "order";
_order insert [
    ["absent", _absent], ["players", LIVING_BODIES(allPlayers) apply {getPosASL _x}], ["alive", count (HORDES get "units")]
];

private _plan = [HORDES get "channel", "horde.plan", _order] call FF_main_fnc_ask;
if (isNil "_plan") exitWith {[NO_ANSWER] call FFATM_fnc_endHorde};
if ("refusal" in _plan) exitWith {[_plan get "refusal"] call FFATM_fnc_endHorde};
_horde merge _plan;
[[], []] call FFATM_fnc_placeHorde;
