#include "..\..\script_component.hpp"
/*
 * Follows a gas round until it lies still or is gone, and tells the server where. Every machine near the shooter
 * hears of a shot, so only the shooter's own reports it.
 *
 * Arguments:
 * The arguments of the "Fired" event <ARRAY>
 *
 * Public: No
 */

#define FUSE_SECONDS 2
#define RESTING_SPEED 0.5
#define SHORTEST_FLIGHT 3

params ["_vehicle", "", "", "", "_ammo", "", "_projectile", ["_gunner", objNull]];

private _shooter = [_gunner, _vehicle] select isNull _gunner;
if (!local _shooter || isNull _projectile) exitWith {};

private _number = (STATE getOrDefault ["lastRound", 0]) + 1;
STATE set ["lastRound", _number];
[[_number, _shooter, _ammo], "FF_cbrn_fnc_noteRound"] call FF_main_fnc_toServer;

// A shell may release several smoke pots, and the first stands for all.
private _origin = getPosASL _projectile;
private _round = ["projectile", "position", "origin"] createHashMapFromArray [_projectile, _origin, _origin];
_projectile setVariable ["FF_cbrn_round", _round];
_projectile addEventHandler ["SubmunitionCreated", {
    params ["_carrier", "_child", "_position"];
    private _round = _carrier getVariable "FF_cbrn_round";
    if (_round get "projectile" isEqualTo _carrier) then {
        _round insert [["projectile", _child], ["position", _position]];
    };
}];

// A fast round goes metres in a frame.
_projectile addEventHandler ["Explode", {
    params ["_projectile", "_position"];
    (_projectile getVariable "FF_cbrn_round") insert [["position", _position], ["hasExploded", true]];
}];

[{
    params ["_round", "_shooter", "_burnsAt"];
    private _projectile = _round get "projectile";
    if (isNull _projectile) exitWith {true};

    _round set ["position", getPosASL _projectile];
    CBA_missionTime >= _burnsAt
    && {vectorMagnitude velocity _projectile < RESTING_SPEED}
    && {_shooter getVariable ["ace_advanced_throwing_activeThrowable", objNull] isNotEqualTo _projectile}
}, {
    params ["_round", "", "", "_number"];
    // Scripts that protect a base delete a grenade as it is thrown.
    private _position = _round get "position";
    private _isDeleted = isNull (_round get "projectile") && {!("hasExploded" in _round)}
        && {_position vectorDistance (_round get "origin") < SHORTEST_FLIGHT};
    [[_number, [_position, []] select _isDeleted], "FF_cbrn_fnc_landRound"] call FF_main_fnc_toServer;
}, [_round, _shooter, CBA_missionTime + FUSE_SECONDS, _number]] call CBA_fnc_waitUntilAndExecute;
