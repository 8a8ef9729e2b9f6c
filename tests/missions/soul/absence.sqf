// Nobody has a life, and the game keeps the unit of a player who quits.
#include "soul.inc.sqf"

addMissionEventHandler ["HandleDisconnect", {true}];
call test_fnc_kill;
{setPlayerRespawnTime 0} call test_fnc_dead;
sleep 3;
private _earlyUnit = test_dead call test_fnc_unit;
private _fnc_isSpectator = {_earlyUnit getVariable ["TFAR_forceSpectator", false]};
[call _fnc_isSpectator, "the early unit is not heard"] call rehearsal_fnc_expect;

[test_dead] call rehearsal_fnc_leave;
sleep 3;
[call _fnc_isSpectator, false, "whoever takes the slot can speak"] call test_fnc_expectEqual;

[west, 1] call FF_horror_fnc_addLives;
[test_dead] call rehearsal_fnc_rejoin;
["wake", 10] call test_fnc_expectPhase;
[{[] call FF_horror_fnc_getLives} call test_fnc_dead, 1, "a life that was given meanwhile"] call test_fnc_expectEqual;
