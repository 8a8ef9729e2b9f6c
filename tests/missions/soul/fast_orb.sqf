// The orb is flown past a point altar, frame by frame, and never stops.
#include "soul.inc.sqf"

[[1100, 1000, 10]] call FF_horror_fnc_addAltar;
[["arrivalSeconds", 0.1]] call test_fnc_configure;
{
    _x params ["_speed", "_from", "_miss", "_expected"];
    [1, [1002, 1000, 0]] call test_fnc_move;
    "seek" call test_fnc_reach;
    private _began = time;
    private _flown = 0;
    waitUntil {
        _flown = (time - _began) * _speed;
        // The path bends at the altar, so a straight line between two steps would miss it.
        private _east = _from + _flown;
        [_east, 1000 + _miss + abs (_east - 1100), 0.5] call test_fnc_fly;
        _east > 1100 + _speed || {call test_fnc_phase != "seek"}
    };
    sleep 2.5;
    [call test_fnc_phase != "seek", _expected, format ["%1 m/s, %2 m wide", _speed, _miss]] call test_fnc_expectEqual;
    if (!_expected) then {"recover" call test_fnc_zeus};
    private _unit = [6, "a fast orb"] call test_fnc_expectBack;
    if (_expected) then {[_unit, [1100, 1000], 1, "at the altar"] call test_fnc_expectAt};
} forEach [[30, 1040, 0, true], [30, 1044, 0, true], [30, 1094, 0, true], [10, 1080, 1, true], [30, 1040, 5, false]];
