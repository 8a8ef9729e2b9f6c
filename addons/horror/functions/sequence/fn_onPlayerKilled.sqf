#include "..\..\script_component.hpp"
/*
 * Starts the soul sequence for the local player's body. The template and a Killed handler both call it,
 * and only the first call for a body counts.
 *
 * Arguments:
 * 0: The body <OBJECT>
 *
 * Example:
 * [player] call FF_horror_fnc_onPlayerKilled
 *
 * Public: Yes
 */

params [["_body", objNull, [objNull]]];

if (canSuspend) exitWith {isNil {[_body] call FF_horror_fnc_onPlayerKilled}; nil};
if (!hasInterface || {isNull _body} || {alive _body}) exitWith {};

// The next life inherits the variable, so it names the body that it is meant for.
if (_body getVariable ["FF_horror_lastBody", objNull] == _body) exitWith {
    // The game may have set its own delay since the first call.
    if (FF_horror_soulRunning && {FF_horror_soulState get "body" == player} && {!(FF_horror_soulState get "ready")}) then {
        [true] call FF_horror_fnc_setHold;
    };
};
_body setVariable ["FF_horror_lastBody", _body];

private _policy = [_body] call FF_horror_fnc_deathPolicy;
[_policy == "soul"] call FF_horror_fnc_setHold;
if (_policy == "off" && _body == player) then {setPlayerRespawnTime 0};

// A unit that dies before it got its gear must not lose it.
if (FF_horror_soulRunning) then {
    [FF_horror_soulState] call FF_horror_fnc_followLoot;
    [FF_horror_soulState] call FF_horror_fnc_endSoul;
};
if (!isNil "FF_horror_soulState") then {[FF_horror_soulState, _body] call FF_horror_fnc_handOverGear};
if (_policy != "soul") exitWith {};

[_body] call FF_horror_fnc_beginSoul;
if (alive player) then {[player, _body] call FF_horror_fnc_onPlayerRespawn};
