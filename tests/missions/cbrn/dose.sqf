#include "cbrn.inc.sqf"
private _isDown = {{player getVariable ["ACE_isUnconscious", false]} call test_fnc_here};
[["preset", "night"], ["damageAmount", 0], ["collapseDose", 12], ["lethalDose", 20]] call test_fnc_configure;
private _body = 0 call test_fnc_unit;
10 call test_fnc_gas;
sleep 8;
0 call test_fnc_gas;
sleep 8;
["Dose" call test_fnc_variable, 6, 0.7, "a dose recovers as exposure does"] NEAR;
["zones", [[["position", [0, 0]], ["radius", 1e5], ["innerRadius", 1e5]]]] call test_fnc_set;
sleep 5;
[!(call _isDown), "still up"] EXPECT;
sleep 3.5;
[[call _isDown, alive _body], [test_hasAce, true], "a collapse, under ACE"] EQUAL;
[8, {!alive _body}, "a lethal dose"] call test_fnc_expectWithin;

call test_fnc_respawn;
sleep 18;
[["Dose", "Exposure"] apply {_x call test_fnc_variable}, [0, 0], "a new life is spared"] EQUAL;
sleep 6;
["Dose" call test_fnc_variable, 3.3, 1.2, "for 20 s"] NEAR;
