#include "cbrn.inc.sqf"
private _control = {private _key = _this; ("controls" call test_fnc_look select {_key in _x}) apply {_x get _key}};
private _heard = {private _sound = _this; {_x == _sound} count ("sounds" call test_fnc_look)};
private _beepsIn = {private _start = "Beep_Target" call _heard; sleep _this; ("Beep_Target" call _heard) - _start};
[["damageAmount", 0], ["filterMinutes", 10]] call test_fnc_configure;
["progress" call _control, [], "no bar without a mask"] EQUAL;
{
    player linkItem APR;
    player linkItem "ChemicalDetector_01_watch_F";
    player setVariable ["FF_horror_cbrnMaskMinutes", createHashMapFromArray [[APR, 5.1]]];
} call test_fnc_here;
SETTLE;
["progress" call _control select 0, 0.51, 0.011, "the bar's fill"] NEAR;
["Filter: 6 min" in ("texts" call test_fnc_look), "the bar's text"] EXPECT;
[4 call _beepsIn, 0, "beeps in clean air"] EQUAL;
["CheckSupply" call test_fnc_use, "checking is on offer"] EXPECT;
SETTLE;
["Filter: 6 min" in ("messages" call test_fnc_look), "and tells the supply"] EXPECT;

2.5 call test_fnc_gas;
private _slow = 10 call _beepsIn;
["Threat_Level_Source" call _control, [2.5], "the detector's reading"] EQUAL;
["particles" call test_fnc_look, [], "gas is unseen by default"] EQUAL;
["supplyLow" call test_fnc_events apply {_x select [1]}, [["filter", 300]], "the first warning"] EQUAL;
10 call test_fnc_gas;
["visibleGas", true] call test_fnc_set;
[_slow > 0 && {10 call _beepsIn > 2 * _slow}, "beeps quicken with danger"] EXPECT;
[count ("particles" call test_fnc_look), 1, "visible gas"] EQUAL;
["ToggleDetectorSound" call test_fnc_use, "muting is on offer"] EXPECT;
SETTLE;
[4 call _beepsIn, 0, "beeps when muted"] EQUAL;

{(player getVariable "FF_horror_cbrnMaskMinutes") set [APR, 0.6]} call test_fnc_here;
sleep 40;
["supplyLow" call test_fnc_events apply {_x select 2}, [300, 30, 0], "each warning comes once"] EQUAL;
["messages" call test_fnc_look select {"low" in _x || "spent" in _x}, ["Filter low: 05:00 left.", "Filter low: 00:30 left.", "The filter is spent."], "as text"] EQUAL;
["3DEN_notificationWarning" call _heard, 3, "and as sound"] EQUAL;
["showSupplyBar", false] call test_fnc_set;
0 call test_fnc_gas;
SETTLE;
[["progress" call _control, "particles" call test_fnc_look], [[], []], "the bar is turned off, and the gas is gone"] EQUAL;
