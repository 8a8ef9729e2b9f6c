// Player 1 is dead for ten seconds, away for ten, and dead for ten more.
sleep 3;
[1, {player setDamage 1}] call rehearsal_fnc_on;
sleep 10;
[1] call rehearsal_fnc_leave;
sleep 10;
[1] call rehearsal_fnc_rejoin;
sleep 10;
[[1, {FF_horror_soulRunning}] call rehearsal_fnc_on, "player 1 is dead again"] call rehearsal_fnc_expect;
