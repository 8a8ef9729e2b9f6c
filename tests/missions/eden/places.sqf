#include "eden.inc.sqf"

private _offers = {
    params ["_player", "_station"];
    [_player, {player setVariable ["FF_horror_cbrnExposure", 5]; player addGoggles "G_AirPurifyingRespirator_01_F"}] call rehearsal_fnc_on;
    ["FF_Horror_Refill", "FF_Horror_Decontaminate"] apply {[_player, _station, _x] call rehearsal_fnc_interact}
};
private _respawnAt = {
    private _body = test_late call test_fnc_unit;
    private _phase = {[test_late, {FF_horror_soulState get "phase"}] call rehearsal_fnc_on};
    [test_late, {player setDamage 1}] call rehearsal_fnc_on;
    sleep 1;
    [_body, "skip"] call FF_horror_fnc_zeusSoulCommand;
    [6, {call _phase == "seek"}, "the soul seeks"] call test_fnc_expectWithin;
    sleep 1;
    [test_late, _this] call rehearsal_fnc_fly;
    [10, {call _phase == "done"}, "the soul arrives"] call test_fnc_expectWithin;
    sleep 1;
    getPosATL (test_late call test_fnc_unit)
};

{
    [[_x, shower] call _offers, [false, true], "the shower only decontaminates"] call test_fnc_expectEqual;
    [[_x, tank] call _offers, [false, false], "the tank waits for its trigger"] call test_fnc_expectEqual;
} forEach [1, test_late];
[call FF_horror_fnc_getAltars, [[roof, true]], "so does the cross"] call test_fnc_expectEqual;

test_isOn = true;
sleep 2;
{[[_x, tank] call _offers, [true, false], "the tank only refills"] call test_fnc_expectEqual} forEach [1, test_late];

["blocked", [1000, 1100], 5] call rehearsal_fnc_ground;
["blocked", [1100, 1000], 5] call rehearsal_fnc_ground;
[([1000, 1100, 12] call _respawnAt) vectorDistance [1000, 1100, 12], 0, 0.1, "an exact altar keeps its place and height"] call test_fnc_expectNear;
[([1100, 1000, 1] call _respawnAt) distance2D cross, 7.5, 2.5, "another finds free ground by its object"] call test_fnc_expectNear;

test_isOn = false;
deleteVehicle roof;
sleep 2;
[[test_late, {call FF_horror_fnc_getAltars}] call rehearsal_fnc_on, [], "altars end with their trigger or module"] call test_fnc_expectEqual;
[[1, tank] call _offers, [false, false], "and so do stations"] call test_fnc_expectEqual;
