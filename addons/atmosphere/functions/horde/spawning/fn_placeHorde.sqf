#include "..\..\..\script_hordes.hpp"
/*
 * Does one frame of the search: samples the ground where the extension asked, and has the horde's owner
 * create the units that it then places.
 *
 * Arguments:
 * 0: The spawning's id <NUMBER>
 *
 * Public: No
 */

#define ANSWER_TIMEOUT 5
params ["_id"];
private _horde = HORDES get "spawning";
if (_horde getOrDefault ["id", -1] != _id) exitWith {};

// A probe names, by index, the players of the last frame who could see it.
private _samples = _horde get "probes" apply {
    private _sample = [_x get "centre", _x get "radius"] call FF_main_fnc_sampleGround;
    if ("spot" in _sample) then {
        _sample set ["isSeen", [_sample get "spot", _horde get "players", _x get "watchers"] call FFATM_fnc_isSeen];
    };
    _sample
};
private _players = LIVING_BODIES(allPlayers inAreaArray (_horde get "area"));
private _watchers = _players apply {[getPosASL _x, eyeDirection _x]};
private _findings = ["samples", "players"] createHashMapFromArray [_samples, _watchers];
private _placement = ["horde.place", _findings] call FFATM_fnc_askHordes;
if (isNil "_placement") exitWith {[_id, NO_ANSWER] call FFATM_fnc_finishSpawning};

_horde insert [
    ["players", _players],
    ["probes", _placement get "probes"],
    ["shortfall", _placement getOrDefault ["shortfall", ""]]
];
if (_placement get "units" isEqualTo []) exitWith {call FFATM_fnc_continueSpawning};

// The search goes on in FFATM_fnc_onUnitsCreated, which on the server is at once.
private _batch = _horde get "batch";
private _side = SETTINGS get "enemySides" param [0, east];
private _message = [_id, _batch, _horde get "group", _side, _placement get "units"];
[_message, "FFATM_fnc_createHordeUnits", _horde get "owner"] call FF_main_fnc_toMachine;
if (_horde get "owner" == SERVER_ID) exitWith {};

// A headless client that is still loading, or has hung, leaves the horde to another machine.
[{
    params ["_id", "_batch"];
    private _horde = HORDES get "spawning";
    if ([_horde getOrDefault ["id", -1], _horde getOrDefault ["batch", -1]] isNotEqualTo [_id, _batch]) exitWith {};
    call FFATM_fnc_passOverOwner;
}, [_id, _batch], ANSWER_TIMEOUT] call CBA_fnc_waitAndExecute;
