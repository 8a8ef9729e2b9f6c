#include "..\..\..\script_hordes.hpp"
/*
 * Has the extension plan the horde whose turn it is, and begins the search for ground.
 *
 * Arguments:
 * 0: The spawning's id <NUMBER>
 * 1: The lists of units that were to give way to it so far <ARRAY>
 *
 * Public: No
 */

params ["_id", "_tried"];
private _horde = HORDES get "spawning";
if (_horde getOrDefault ["id", -1] != _id) exitWith {};

HORDES get "requests" params ["_request"];
private _order = _request get "order";
if (!isNull (_request get "object")) then {_order set ["target", getPosASL (_request get "object")]};
private _target = _order get "target";

// Only the game knows which classes are loaded.
private _names = flatten values createHashMapFromArray call FFATM_fnc_poolsInForce select {_x isEqualType ""};
private _absent = _names arrayIntersect _names select {
    !(_x isKindOf "CAManBase") || {getNumber (configFile >> "CfgVehicles" >> _x >> "scope") == 0}
};
private _radius = SETTINGS get "hordePlayerRadius";
private _area = [_target, _radius, _radius];
private _near = LIVING_BODIES(allPlayers inAreaArray _area);
private _weather = [sunOrMoon, fogParams, getTerrainHeightASL _target];
_order insert [
    ["id", _id],
    ["tried", _tried],
    ["absent", _absent],
    ["travellers", _near apply {[velocity vehicle _x, eyeDirection _x]}],
    ["weather", ["daylight", "fog", "ground"] createHashMapFromArray _weather],
    ["audiences", [] call FFATM_fnc_getAudiences apply {_x get "players" apply {MACHINE_OF(_x)}}],
    ["sanctuaries", call FFATM_fnc_locateSanctuaries],
    ["headless", HEADLESS_CLIENTS select {HORDES get "passedOver" getOrDefault [_x, 0] <= CBA_missionTime}]
];

private _plan = ["horde.plan", _order] call FFATM_fnc_askHordes;
if (isNil "_plan") exitWith {[_id, NO_ANSWER] call FFATM_fnc_finishSpawning};
if ("refusal" in _plan) exitWith {[_id, _plan get "refusal"] call FFATM_fnc_finishSpawning};

// Some of those who should give way may have to be spared, so the horde is planned again afterwards.
if ("giveWay" in _plan) exitWith {
    [_plan get "giveWay", true] call FFATM_fnc_queueDeletions;
    [FFATM_fnc_stepHordes] call FFATM_fnc_queueHordeJob;
    [FFATM_fnc_planHorde, [_id, _tried + [_plan get "giveWay"]]] call FFATM_fnc_queueHordeJob;
};

_horde insert [
    ["record", _plan get "record"],
    ["owner", _plan get "record" getOrDefault ["owner", SERVER_ID]],
    ["area", [_target, _plan get "reach", _plan get "reach"]],
    ["probes", []]
];
[FFATM_fnc_placeHorde, [_id]] call FFATM_fnc_queueHordeJob;
