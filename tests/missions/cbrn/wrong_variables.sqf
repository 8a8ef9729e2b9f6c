#include "cbrn.inc.sqf"
[["damageAmount", 0], ["damageThreshold", 1000]] call test_fnc_configure;
10 call test_fnc_gas;
{player linkItem APR; player addBackpack TANK} call test_fnc_here;
{
    _x params ["_variable", "_write", "_expected"];
    {player setVariable ["FF_horror_cbrnExposure", 0]} call test_fnc_here;
    _write call test_fnc_here;
    sleep 5;
    private _warnings = [0, format ["FF_horror_cbrn%1: expected a number", _variable]] call test_fnc_warnings;
    [count _warnings, 1, "warnings of " + _variable] EQUAL;
    ["Exposure" call test_fnc_variable, _expected, 1, "harm goes on after a wrong " + _variable] NEAR;
} forEach [
    ["Exposure", {player setVariable ["FF_horror_cbrnExposure", "5"]}, 1],
    ["MaskMinutes", {player setVariable ["FF_horror_cbrnMaskMinutes", createHashMapFromArray [[APR, "5"]]]}, 5],
    ["BreathStress", {player setVariable ["FF_horror_cbrnBreathStress", [nil]]}, 5],
    ["Minutes", {backpackContainer player setVariable ["FF_horror_cbrnMinutes", 1e38 * 1e38]}, 5]
];

{player setVariable ["tf_sendingDistanceMultiplicator", "1"]} call test_fnc_here;
{removeGoggles player; player setVariable ["FF_horror_cbrnBreathStress", 1]} call test_fnc_here;
sleep 3;
[count ([0, "tf_sendingDistanceMultiplicator: expected a number"] call test_fnc_warnings), 1, "warnings of the radio's range"] EQUAL;
