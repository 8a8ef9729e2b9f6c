// Player 0 lives, but can never get to the body.
#include "soul.inc.sqf"

[["unreachableTimeout", 5]] call test_fnc_configure;
private _fnc_expectShield = {
    ["shielded" call test_fnc_state, false, _this + ": not at once"] call test_fnc_expectEqual;
    [6, {"shielded" call test_fnc_state}, _this + ": it counts as shielded"] call test_fnc_expectWithin;
    "recover" call test_fnc_zeus;
    [2, _this] call test_fnc_expectBack;
};

private _car = createVehicle ["B_MRAP_01_F", [1020, 1000, 0]];
sleep 0.5;
[test_dead, {player moveInDriver _this}, _car] call rehearsal_fnc_on;
sleep 0.5;
call test_fnc_kill;
"in a vehicle" call _fnc_expectShield;

["water", [1500, 1000], 50] call rehearsal_fnc_ground;
(call test_fnc_kill) setPosASL [1500, 1000, -30];
"under the sea" call _fnc_expectShield;
