#include "..\..\script_component.hpp"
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
_request params [["_centre", objNull], ["_pool", ""], "_count"];
if (_centre isEqualTypeAny [objNull, ""]) then {_centre = ([[_centre]] call FF_main_fnc_locateSlots) param [0, []]};
private _cause = switch (false) do {
    case (_centre isEqualTypeParams [0, 0] && {(_centre select [0, 2]) findIf {!finite _x} < 0}): {"expected a position, an object or a marker for the horde"};
    case (_pool isEqualType ""): {"expected the name of a horde pool"};
    case (isNil "_count" || {_count isEqualType 0 && {finite _count}}): {"expected a number for the horde's count"};
    case (count FFATM_hordeQueue < LONGEST_QUEUE): {format ["%1 hordes are waiting already, which is the limit", LONGEST_QUEUE]};
    default {""};
};
if (_cause != "") exitWith {[_sender, _cause] call FFATM_fnc_refuse};

private _horde = createHashMapFromArray [["sender", _sender], ["pool", _pool], ["centre", (_centre select [0, 2]) + [0]], ["units", []], ["group", grpNull]];
if (!isNil "_count") then {_horde set ["count", _count]};
[{
    if (FFATM_hordeQueue pushBack (_this select 0) == 0) then {call FFATM_fnc_planHorde};
}, [_horde]] call FFATM_fnc_whenReady;
