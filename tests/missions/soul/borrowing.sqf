// The mission writes to the early unit too.
#include "soul.inc.sqf"

private _fnc_look = {
    [{[isDamageAllowed player, isObjectHidden player]} call test_fnc_dead, isObjectHidden (1 call test_fnc_unit)]
};
private _fnc_respawnEarly = {
    [1, {test_onRespawn = _this}, _this] call rehearsal_fnc_on;
    call test_fnc_kill;
    {setPlayerRespawnTime 0} call test_fnc_dead;
    sleep 1;
};
private _fnc_finish = {
    // The spectator has its own ideas of who can be hurt.
    {"skip" call test_fnc_zeus; [_x, 2] call test_fnc_expectPhase} forEach ["rise", "seek"];
    [call _fnc_look, [[false, true], true], "out of the world until the end"] call test_fnc_expectEqual;
    "recover" call test_fnc_zeus;
    sleep 2;
};

{player allowDamage false; [player, true] remoteExecCall ["hideObjectGlobal", 2]} call _fnc_respawnEarly;
call _fnc_finish;
[call _fnc_look, [[false, true], true], "a unit that the mission protects and hides stays so"] call test_fnc_expectEqual;

{player allowDamage false} call _fnc_respawnEarly;
{player allowDamage true} call test_fnc_dead;
(1 call test_fnc_unit) hideObjectGlobal false;
sleep 1.5;
[call _fnc_look, [[false, true], true], "the mission cannot let the unit in by accident"] call test_fnc_expectEqual;
call _fnc_finish;
[call _fnc_look, [[true, false], false], "what it wanted last comes back"] call test_fnc_expectEqual;
