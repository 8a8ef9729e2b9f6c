#include "horde.inc.sqf"

[["hordeApproach", "behind"]] call test_fnc_configure;
private _player = 0 call test_fnc_unit;
private _fnc_spawn = {
    ["all"] call FFATM_fnc_removeHorde;
    private _units = [_player] call test_fnc_spawn;
    [count _units, 12, "the horde comes"] EQUAL;
    _units
};
private _fnc_face = {{[_forEachIndex, {player setDir _this}, _x] ON} forEach _this};
private _fnc_expectBetween = {
    params ["_units", "_least", "_most", "_text"];
    private _distances = _units apply {_x distance2D _player};
    private _isBetween = selectMin _distances >= _least && {selectMax _distances <= _most};
    [_isBetween, format ["%1: %2 to %3 m", _text, selectMin _distances, selectMax _distances]] EXPECT;
};

{[_x, [3000, 1000, 0]] call rehearsal_fnc_walk} forEach [0, 1];
sleep 1;
private _units = call _fnc_spawn;
[_units, 80, 130, "on open ground it appears near"] call _fnc_expectBetween;
[_units findIf {abs ((_player getDir _x) - 270) > 60}, -1, "to the west of players who go east"] EQUAL;

{[_x, HOME, 0] call rehearsal_fnc_walk} forEach [0, 1];
[0, 0] call _fnc_face;
[call _fnc_spawn findIf {abs ((_player getDir _x) - 180) > 60}, -1, "to the south of players who look north"] EQUAL;

[0, 180] call _fnc_face;
[call _fnc_spawn, 295, 340, "a rear guard keeps it out of sight range"] call _fnc_expectBetween;
setDate [2035, 6, 24, 1, 0];
[call _fnc_spawn, 118, 160, "which is shorter at night"] call _fnc_expectBetween;
setDate [2035, 6, 24, 12, 0];
0 setFog [1, 0, 0];
[call _fnc_spawn, 58, 100, "and in fog"] call _fnc_expectBetween;

[["hordeApproach", "hidden"]] call test_fnc_configure;
[0, 0] call _fnc_face;
[call _fnc_spawn, 295, 340, "with ""hidden"", neither backs nor fog count"] call _fnc_expectBetween;
