#include "..\..\script_hordes.hpp"
/*
 * Spawns a horde near a place, out of the players' sight, to hunt the players there. Call it on the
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

private _arguments = [[_this], _this] select (_this isEqualType []);
if (!isServer) exitWith {[_arguments, "FFATM_fnc_spawnHorde"] call FF_main_fnc_forward};

private _sender = call FF_main_fnc_sender;
if !(["FFATM_fnc_spawnHorde", "FFATM_fnc_spawnHorde"] call FF_main_fnc_senderMayCurate) exitWith {
    [_sender, "only a curator may spawn a horde"] call FFATM_fnc_refuse;
};

// Typed params would raise a script error on the server for a client's mistake.
_arguments params [["_place", objNull], ["_pool", ""], "_count"];
private _target = _place;
if (_place isEqualTypeAny [objNull, ""]) then {_target = [[_place]] call FF_main_fnc_locateSlots param [0, []]};
private _cause = switch (false) do {
    case (_target isEqualTypeParams [0, 0] && {_target select [0, 2] findIf {!finite _x} < 0}): {
        "expected a position, an object or a marker for the horde"
    };
    case (_pool isEqualType ""): {"expected the name of a horde pool"};
    case (isNil "_count" || {_count isEqualType 0 && {finite _count}}): {"expected a number for the horde's count"};
    default {""};
};
if (_cause != "") exitWith {[_sender, _cause] call FFATM_fnc_refuse};

private _order = createHashMapFromArray [["pool", _pool], ["target", (_target select [0, 2]) + [0]]];
if (!isNil "_count") then {_order set ["count", _count]};
private _object = [objNull, _place] select (_place isEqualType objNull);
[FFATM_fnc_queueHorde, [_order, _object, _sender]] call FFATM_fnc_whenReady;
