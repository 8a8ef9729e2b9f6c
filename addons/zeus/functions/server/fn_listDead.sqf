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
    [
        _soul getOrDefault ["body", _x],
        if (isMultiplayer) then {getUserInfo getPlayerID _x param [USER_NAME, "?"]} else {profileName},
        _soul getOrDefault ["phase", ""],
        _soul getOrDefault ["shielded", false],
        _now - (_soul getOrDefault ["diedAt", _now])
    ]
};
if (_dead isEqualTo []) exitWith {["STR_FF_Zeus_nobodyDead"]};

[[_dead, _chosen], "FF_zeus_fnc_soulDialog", call FF_main_fnc_sender] call FF_main_fnc_toMachine;
[]
