#include "..\..\script_hordes.hpp"
/*
 * Does one frame's work on the first horde in the queue: samples the ground where the extension asked,
 * and creates the units that it then places.
 *
 * Arguments:
 * 0: Probes <ARRAY>
 * 1: The players whom the probes name by index <ARRAY>
 *
 * Public: No
 */

params ["_probes", "_watchers"];
HORDES get "queue" params ["_horde"];

private _samples = _probes apply {
    private _sample = [_x get "centre", _x get "radius"] call FF_main_fnc_sampleGround;
    if ("spot" in _sample) then {
        _sample set ["isSeen", [_sample get "spot", _x get "watchers" apply {_watchers select _x}] call FFATM_fnc_isSeen];
    };
    _sample
};
private _area = [_horde get "order" get "target", _horde get "reach", _horde get "reach"];
private _players = LIVING_BODIES(allPlayers inAreaArray _area);
private _findings = ["samples", "players"] createHashMapFromArray [_samples, _players apply {getPosASL _x}];
private _placement = [HORDES get "channel", "horde.place", _findings] call FF_main_fnc_ask;
if (isNil "_placement") exitWith {[NO_ANSWER] call FFATM_fnc_endHorde};

private _failed = _placement get "units" findIf {
    _x params ["_class", "_position"];
    private _group = _horde getOrDefaultCall ["group", {createGroup [SETTINGS get "enemySides" param [0, east], true]}, true];
    private _unit = _group createUnit [_class, ASLToAGL _position, [], 0, "CAN_COLLIDE"];
    // Until it joins, a unit is on its class's side.
    [_unit] joinSilent _group;
    (_horde get "units") append ([_unit] - [objNull]);
    isNull _unit
};
if (_failed >= 0) exitWith {["the game could not create a horde unit; its side may have no group left"] call FFATM_fnc_endHorde};
if (_placement get "probes" isEqualTo []) exitWith {[_placement getOrDefault ["shortfall", ""]] call FFATM_fnc_endHorde};
[FFATM_fnc_placeHorde, [_placement get "probes", _players]] call CBA_fnc_execNextFrame;
