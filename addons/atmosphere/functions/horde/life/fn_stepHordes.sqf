#include "..\..\..\script_hordes.hpp"
/*
 * Shows the extension the players and the hordes, and queues what it decides.
 *
 * Arguments:
 * 0: The record of a horde that has just been spawned (optional) <HASHMAP>
 *
 * Public: No
 */

// Steps are taken on the tick after these times: every 2 s, or every 10 s for corpses alone.
#define HORDE_PAUSE 1.5
#define CORPSE_PAUSE 9.5
params ["_born"];

private _state = HORDES;
private _hordes = _state get "living";
private _allUnits = allUnits;
private _players = allPlayers select {_x isKindOf "CAManBase"};
private _onPlayerSides = UNITS_OF(SETTINGS get "playerSides");

// WBK's own settings, of which any may be missing.
private _limits = ["", "SpecialInfected_", "Smasher_", "Goliath_"] apply {
    private _limit = missionNamespace getVariable ["WBK_Zombies_" + _x + "MoveDistanceLimit", ""];
    if (_limit isEqualType 0) then {_limit};
};

private _observation = createHashMapFromArray [
    ["dt", CBA_missionTime - (_state get "lastStep")],
    ["players", _players apply {
        [MACHINE_OF(_x), getPosASL _x, lifeState _x, isObjectHidden _x, _x in _onPlayerSides]
    }],
    ["hordes", keys _hordes apply {[_x, _allUnits] call FFATM_fnc_observeHorde}],
    ["deleted", _state get "deleted"],
    ["sanctuaries", call FFATM_fnc_locateSanctuaries],
    ["chaseLimits", ["common", "special", "smasher", "goliath"] createHashMapFromArray _limits]
];
if (!isNil "_born") then {_observation set ["born", _born]};
_state insert [
    ["deleted", []],
    ["lastStep", CBA_missionTime],
    ["nextStep", CBA_missionTime + ([HORDE_PAUSE, CORPSE_PAUSE] select (count _hordes == 0))]
];

private _reply = ["horde.step", _observation] call FFATM_fnc_askHordes;
if (isNil "_reply") exitWith {};

_state set ["describe", _reply get "describe"];
{
    private _horde = _hordes get (_x get "record" get "id");
    _horde set ["record", _x get "record"];
    [FFATM_fnc_steerHorde, [_x, _horde get "units", _players]] call FFATM_fnc_queueHordeJob;
    if ("cue" in _x) then {
        call FFATM_fnc_shareUnnoticed;
        [FFATM_fnc_cueHorde, [_x get "cue" apply {_players select _x}]] call FFATM_fnc_queueHordeJob;
    };
} forEach (_reply get "steering");
[_reply get "deletions" get "ifUnseen", true] call FFATM_fnc_queueDeletions;
[_reply get "deletions" get "corpses", false] call FFATM_fnc_queueDeletions;
