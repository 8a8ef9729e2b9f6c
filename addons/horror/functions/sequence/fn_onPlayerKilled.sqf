#include "..\..\script_component.hpp"
/*
 * Starts the soul sequence for the local player's body. The template and a Killed handler both call it,
 * and only the first call for a body counts.
 *
 * Arguments:
 * 0: The body <OBJECT>
 * 1: The killer (optional) <OBJECT>
 *
 * Example:
 * [player] call FF_horror_fnc_onPlayerKilled
 *
 * Public: Yes
 */

params [["_body", objNull, [objNull]], ["_killer", objNull]];

if (canSuspend) exitWith {isNil {[_body, _killer] call FF_horror_fnc_onPlayerKilled}; nil};
if (!hasInterface || {isNull _body} || {alive _body}) exitWith {};

if (_body in (STATE get "bodies")) exitWith {
    // The game may have set its own delay since the first call.
    if (IS_RUNNING && {SOUL get "body" == player} && {!(SOUL get "ready")}) then {[true] call FF_horror_fnc_setHold};
};
STATE set ["bodies", (STATE get "bodies") - [objNull] + [_body]];

private _policy = [_body] call FF_horror_fnc_deathPolicy;
[_policy == "soul"] call FF_horror_fnc_setHold;
if (_policy == "off" && _body == player) then {setPlayerRespawnTime 0};

// A unit that dies before it got its gear must not lose it.
if (IS_RUNNING) then {
    [SOUL] call FF_horror_fnc_followLoot;
    [_policy != "soul" || {_body != SOUL get "earlyUnit"}] call FF_horror_fnc_endSoul;
};
[SOUL, _body] call FF_horror_fnc_handOverGear;
if (_policy != "soul") exitWith {};

if !(_killer isEqualType objNull) then {_killer = objNull};
[_body, [_body, _killer] call FF_horror_fnc_nameCause] call FF_horror_fnc_beginSoul;
if (alive player) then {[player, _body] call FF_horror_fnc_onPlayerRespawn};
