#include "..\..\script_hordes.hpp"
/*
 * Spawns a horde near a place, out of the players' sight, and raises the horde cue. Call it on the
 * server or on a curator's machine. The units come over the next frames; FFATM_hordeSpawned or
 * FFATM_requestRefused then tells the outcome.
 *
 * Arguments:
 * 0: Where the horde is sent <ARRAY, OBJECT, STRING>
 * 1: A pool of hordePools (default: "default") <STRING>
 * 2: Its size for one player (default: hordeSize) <NUMBER>
 *
 * Example:
 * [getPosASL player, "runners", 6] call FFATM_fnc_spawnHorde
 *
 * Public: Yes
 */

#define LONGEST_QUEUE 20
private _request = [[_this], _this] select (_this isEqualType []);
if (!isServer) exitWith {[_request, "FFATM_fnc_spawnHorde"] call FF_main_fnc_forward};

private _sender = call FF_main_fnc_sender;
if !(["FFATM_fnc_spawnHorde"] call FF_main_fnc_senderMayCurate) exitWith {
    [_sender, "only a curator may spawn a horde"] call FFATM_fnc_refuse;
};

// Typed params would raise a script error on the server for a client's mistake.
_request params [["_target", objNull], ["_pool", ""], "_count"];
if (_target isEqualTypeAny [objNull, ""]) then {_target = ([[_target]] call FF_main_fnc_locateSlots) param [0, []]};
private _cause = switch (false) do {
    case (_target isEqualTypeParams [0, 0] && {(_target select [0, 2]) findIf {!finite _x} < 0}): {"expected a position, an object or a marker for the horde"};
    case (_pool isEqualType ""): {"expected the name of a horde pool"};
    case (isNil "_count" || {_count isEqualType 0 && {finite _count}}): {"expected a number for the horde's count"};
    case (count (HORDES get "queue") < LONGEST_QUEUE): {format ["%1 hordes are waiting already, which is the limit", LONGEST_QUEUE]};
    default {""};
};
if (_cause != "") exitWith {[_sender, _cause] call FFATM_fnc_refuse};

private _order = createHashMapFromArray [["pool", _pool], ["target", (_target select [0, 2]) + [0]]];
if (!isNil "_count") then {_order set ["count", _count]};
[{
    if (HORDES get "queue" pushBack (_this param [0]) == 0) then {call FFATM_fnc_planHorde};
}, [createHashMapFromArray [["sender", _sender], ["order", _order], ["units", []]]]] call FFATM_fnc_whenReady;
