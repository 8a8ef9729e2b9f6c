#include "..\..\script_component.hpp"
/*
 * Gives the new unit its place and gear. One that comes before the soul is ready is hidden until then.
 * The template and an EntityRespawned handler both call it; only the first call for a unit counts.
 *
 * Arguments:
 * 0: The new unit <OBJECT>
 * 1: The body <OBJECT>
 *
 * Example:
 * [player, FF_horror_soulState get "body"] call FF_horror_fnc_onPlayerRespawn
 *
 * Public: Yes
 */

#define LONGEST_WEAPON_SWITCH 30
params [["_unit", objNull, [objNull]], ["_body", objNull, [objNull]]];

if (canSuspend) exitWith {isNil {[_unit, _body] call FF_horror_fnc_onPlayerRespawn}; nil};
if (!hasInterface || {!alive _unit}) exitWith {};
if (!IS_RUNNING) exitWith {[] call FF_horror_fnc_armSoulRespawn};

private _state = SOUL;
if (!isNull _body && {_body != _state get "body"}) exitWith {};
if !(_state get "ready") exitWith {[_unit] call FF_horror_fnc_takeEarlyUnit};

if (_state get "spawnPosition" isNotEqualTo []) then {_unit setPosASL (_state get "spawnPosition")};
[] call FF_horror_fnc_endSoul;
[] call FF_horror_fnc_armSoulRespawn;

// It waits a frame, for other mods' Respawn handlers. A loadout is lost during a weapon switch.
[{
    params ["_unit", "", "_frame"];
    !isSwitchingWeapon _unit && diag_frameNo > _frame
}, {
    params ["_unit", "_state"];
    if (!alive _unit) exitWith {};
    [_state, _unit] call FF_horror_fnc_handOverGear;
    ["FF_horror_soulRespawned", [_unit, _state]] call CBA_fnc_localEvent;
    if !("onRespawn" in SETTINGS) exitWith {};
    ["onRespawn", SETTINGS get "onRespawn", [_unit, _state]] call FF_horror_fnc_runScript;
}, [_unit, _state, diag_frameNo], LONGEST_WEAPON_SWITCH, {
    params ["", "_state"];
    _state set ["owesGear", false];
    [WARN_SETUP, "soul", "the new unit kept switching weapons, so its gear stays on the body"] call FF_main_fnc_warn;
}] call CBA_fnc_waitUntilAndExecute;
