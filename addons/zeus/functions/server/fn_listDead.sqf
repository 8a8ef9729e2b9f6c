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

#define USER_MACHINE 1
#define USER_NAME 3
params ["_chosen"];

private _now = call FF_main_fnc_sharedTime;
private _users = if (isMultiplayer) then {allUsers apply {getUserInfo _x}} else {[]};
private _dead = (call FF_zeus_fnc_deadPlayers) apply {
    private _soul = [_x] call FF_horror_fnc_getSoul;
    private _machine = owner _x;
    private _user = _users param [_users findIf {_x param [USER_MACHINE, NOBODY] == _machine}, []];
    [
        _soul getOrDefault ["body", _x],
        _user param [USER_NAME, [profileName, "?"] select isMultiplayer],
        _soul getOrDefault ["phase", ""],
        _soul getOrDefault ["shielded", false],
        _now - (_soul getOrDefault ["diedAt", _now])
    ]
};
if (_dead isEqualTo []) exitWith {["STR_FF_Zeus_nobodyDead"]};

[[_dead, _chosen], "FF_zeus_fnc_soulDialog", call FF_main_fnc_sender] call FF_main_fnc_toMachine;
[]
