// A player's action has the server run a function of the mission, which calls for a horde.
#include "horde.inc.sqf"

test_fnc_direct = {[HOME, "default", 2] call FFATM_fnc_spawnHorde};
test_fnc_asAdvised = {[[HOME, "default", 2], "FFATM_fnc_spawnHorde"] call FF_main_fnc_toServer};
sleep 2;

[1, {[] remoteExec ["test_fnc_direct", 2]}] ON;
sleep 8;
[count units east, 0, "it is refused"] EQUAL;
private _told = ([1, "messages"] call rehearsal_fnc_inspect) joinString " ";
["is not a curator" in _told, "the player is told why"] EXPECT;
["[arguments, ""FFATM_fnc_spawnHorde""] call FF_main_fnc_toServer" in _told, "and what to write"] EXPECT;

[1, {[] remoteExec ["test_fnc_asAdvised", 2]}] ON;
[10, {count units east == 3}, "which works"] WITHIN;
