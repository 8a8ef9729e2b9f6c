#include "cbrn.inc.sqf"
private _look = {["displays", "ppEffects", "localObjects", "dutyFactors"] apply {_x call test_fnc_look}};
private _before = call _look;
{player setVariable ["tf_sendingDistanceMultiplicator", 0.8]} call test_fnc_here;
["onDangerChanged", {test_calls = (missionNamespace getVariable ["test_calls", []]) + [_this select [1]]}] call test_fnc_set;

{player setHitPointDamage ["HitLegs", 0.75]} call test_fnc_here;

10 call test_fnc_gas;
sleep 10;
["BreathStress" call test_fnc_variable, 0.5, 0.06, "stress after 10 s"] NEAR;
sleep 22;
[call test_fnc_damage, 0.45, 0.001, "a wound every 10 s"] NEAR;
[count ("wounded" call test_fnc_events), 3, "wound events"] EQUAL;
["Exposure" call test_fnc_variable, 2, 1, "the exposure that is left over"] NEAR;
[call test_fnc_borrowed, [2, 0.4], "load and radio range"] EQUAL;
["AppliedLoadCoef" call test_fnc_variable, 2, "the applied load"] EQUAL;
[call test_fnc_blurs, [2], "blur"] EQUAL;
if (test_hasAce) then {
    ["wounds" call test_fnc_look select 0, [0.15, "Body", "burn"], "an ACE wound"] EQUAL;
    ["pain" call test_fnc_look, 0.64, 0.03, "pain"] NEAR;
    [values ("dutyFactors" call test_fnc_look), [2], "the duty factor"] EQUAL;
    [{damage player} call test_fnc_here, 0, "engine damage under ACE"] EQUAL;
} else {
    [{getStamina player} call test_fnc_here, 18, 0.01, "stamina"] NEAR;
    [{player getHitPointDamage "HitLegs"} call test_fnc_here, 0.75, "gas mends no broken leg"] EQUAL;
};
{player setPos [3000, 3000, 0]; player setVariable ["FF_horror_cbrnExposure", 8]} call test_fnc_here;
[1.3, {"Danger" call test_fnc_variable == 0}, "danger ends"] call test_fnc_expectWithin;
sleep 15;
["BreathStress" call test_fnc_variable, 0.5, 0.05, "stress after 15 s of clean air"] NEAR;
["Exposure" call test_fnc_variable, 4.2, 0.3, "exposure recovers"] NEAR;
sleep 16;
[call test_fnc_borrowed, [1, 0.8], "load and radio range are back"] EQUAL;
[call _look, _before, "the rest is back"] EQUAL;
[{test_calls} call test_fnc_here, [[10, 0], [0, 10]], "calls of onDangerChanged"] EQUAL;
["dangerChanged" call test_fnc_events apply {_x select [1]}, [[10, 0], [0, 10]], "danger events"] EQUAL;

[["damageAmount", 0], ["damageThreshold", 1000]] call test_fnc_configure;
5 call test_fnc_gas;
{player setPos [1000, 1000, 0]} call test_fnc_here;
{
    _x params ["_dress", "_share", "_hurts", "_text"];
    _dress call test_fnc_here;
    SETTLE;
    private _start = ["Exposure" call test_fnc_variable, "pain" call test_fnc_look];
    sleep 8;
    [("Exposure" call test_fnc_variable) - (_start select 0), _share * 8, 0.15, "exposure with " + _text] NEAR;
    ["pain" call test_fnc_look > (_start select 1), _hurts && test_hasAce, "pain with " + _text] EQUAL;
} forEach [
    [{player forceAddUniform SUIT}, 0.375, true, "a suit"],
    [{player linkItem APR}, -0.25, false, "a filter and a suit"],
    [{removeUniform player}, 0.1, false, "a filter"],
    [{FF_cbrn_config set ["missingSuitPainEnabled", true]}, 0.1, true, "a filter and missingSuitPainEnabled"]
];
["protectionChanged" call test_fnc_events apply {[_x select 1 get "mode", _x select 1 get "suit"]}, [["none", true], ["filter", true], ["filter", false]], "protection events"] EQUAL;

private _start = "Exposure" call test_fnc_variable;
[0, 60] call rehearsal_fnc_stall;
sleep 61;
[("Exposure" call test_fnc_variable) - _start, 0.55, 0.15, "a hitch of a minute counts as 5 s"] NEAR;
["tickInterval", 5] call test_fnc_set;
SETTLE;
_start = "Exposure" call test_fnc_variable;
sleep 1;
["Exposure" call test_fnc_variable, _start, "a longer interval holds at once"] EQUAL;
{[] call FF_cbrn_fnc_cbrnTick} call test_fnc_here;
sleep 0.6;
["Exposure" call test_fnc_variable > _start + 0.1, "cbrnTick does not wait for it"] EXPECT;
[0 call test_fnc_unit] call FF_cbrn_fnc_cbrnDecontaminate;
SETTLE;
["Exposure" call test_fnc_variable < 0.3, "the server decontaminates a player"] EXPECT;
