#include "director.inc.sqf"

private _units = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] apply {_x call test_fnc_unit};
private _home = getPosASL (_units select 0);
private _fnc_peak = {
    params ["_spacing", "_meeting"];
    {_x setPosASL (_home vectorAdd [0, _spacing * _forEachIndex, 0])} forEach _units;
    call test_fnc_afresh;
    {[5, WALKER, 40, true, _x] call test_fnc_enemies} forEach (_units select [0, _meeting]);
    sleep 30;
    test_peak
};

private _alone = [500, 1] call _fnc_peak;
[_alone, 33.3, 1, "one player's peak"] call test_fnc_expectNear;
[([0.5, 1] call _fnc_peak) / _alone, 0.82, 0.03, "ten players together"] call test_fnc_expectNear;
[[500, 10] call _fnc_peak, _alone, 0.3, "ten players far apart"] call test_fnc_expectNear;
