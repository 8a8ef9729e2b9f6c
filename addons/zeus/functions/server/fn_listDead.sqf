#include "..\..\script_component.hpp"
/*
 * Has the sender's soul dialog opened. The list comes from the server, since a corpse has no name and only
 * the server can look it up.
 *
 * Arguments:
 * 0: The body to select, or objNull <OBJECT>
 *
 * Return Value:
 * A message for the sender, as [stringtable key, arguments...] <ARRAY>
 *
 * Public: No
 */

#define USER_NAME 3
params ["_chosen"];

private _now = call FF_main_fnc_sharedTime;
private _dead = (call FF_zeus_fnc_deadPlayers) apply {
    private _soul = [_x] call FF_horror_fnc_getSoul;
    private _name = if (isMultiplayer) then {getUserInfo getPlayerID _x param [USER_NAME, "?"]} else {profileName};
    // A player with no soul gets what the soul would have given.
    _soul merge createHashMapFromArray [["body", _x], ["phase", ""], ["shielded", false], ["diedAt", _now]];
    // A soul can outlast its body.
    if (isNull (_soul get "body")) then {_soul set ["body", _x]};
    _soul insert [["name", _name], ["waited", _now - (_soul get "diedAt")]];
    _soul
};
if (_dead isEqualTo []) exitWith {["STR_FF_Zeus_nobodyDead"]};

[[_dead, _chosen], "FF_zeus_fnc_soulDialog", call FF_main_fnc_sender] call FF_main_fnc_toMachine;
[]
