// The same random things happen to a player of the mod and one of the baseline, and they must fare alike.
#include "tools.inc.sqf"
#define MOD 0
#define BASELINE 1

private _both = {
    params ["_code", ["_arguments", []]];
    [MOD, BASELINE] apply {[_x, _code, _arguments] call rehearsal_fnc_on}
};
[{call FF_cbrn_fnc_cbrnStop}] call _both;

private _zones = [];
for "_index" from 1 to 25 do {
    private _radius = 50 + round random 150;
    private _heights = selectRandom [[-1e5, 1e5], [-1e5, 1e5], [0, 20], [15, 100]];
    _zones pushBack ([[500 + round random 1000, 500 + round random 1000, 0], _radius, round random (1.2 * _radius), 1 + round random 11] + _heights);
};
_zones call bench_fnc_addZones;
["camp", [["position", [1000, 1000, 0]], ["area", [200, 80, 30, true]]]] call FF_cbrn_fnc_cbrnAddSafeArea;
0 setFog [0.5, 0.02, 0];
sleep 2;

// Supplies are short, so that they run out in the middle of a step.
private _settings = [["filterMinutes", 0.34], ["airMinutes", 0.22], ["damageThreshold", 3.1], ["fogTopASL", 18]];
// The baseline swaps no mask's model, and such a change of gear makes ACE write the load.
_settings append [["maskModels", []], ["maskClasses", [MASK]]];
[MOD, {FF_cbrn_config = createHashMapFromArray _this; bench_config = FF_cbrn_config; call FF_cbrn_fnc_cbrnStart}, _settings] call rehearsal_fnc_on;
[BASELINE, {
    params ["_start", "_zones", "_settings"];
    [_zones, [[[1000, 1000, 0], 200, 80, 30, true]]] call _start;
    baseline_config insert _settings;
    bench_config = baseline_config;
}, [bench_fnc_startBaseline, _zones, _settings]] call rehearsal_fnc_on;
sleep 0.25;

private _deeds = [
    {player linkItem MASK; player getVariable "FF_horror_cbrnMaskMinutes" set [toLower MASK, 0.11 + _this / 5]},
    {player linkItem "G_RegulatorMask_F"},
    {removeGoggles player},
    {
        player linkItem MASK;
        if (backpack player == "") then {player addBackpack "B_SCBA_01_F"};
        backpackContainer player setVariable ["FF_horror_cbrnMinutes", 0.02 + _this / 6];
        player setVariable ["FF_horror_cbrnConnected", true];
        player setVariable ["FF_horror_cbrnConnectedBackpack", backpackContainer player];
    },
    {player forceAddUniform "U_B_CBRN_Suit_01_MTP_F"},
    {removeUniform player},
    {player allowDamage (_this > 0.25)},
    {player setUnitTrait ["loadCoef", 0.5 + _this]; player setVariable ["tf_sendingDistanceMultiplicator", 0.5 + _this]},
    {bench_config set ["followWorldFog", _this > 0.5]},
    {bench_config set ["missingSuitPainEnabled", _this > 0.5]},
    {[player] call ace_medical_fnc_fullHeal}
];
private _names = ["danger", "exposure", "stress", "filter", "air", "load", "radio", "pain", "wounds"];
private _highest = _names apply {0};
for "_round" from 1 to 120 do {
    [selectRandom _deeds, random 1] call _both;
    [{
        player setPosATL _this;
        // Taking the mask off takes the hose off, which the baseline leaves to its actions.
        if (goggles player == "") then {player setVariable ["FF_horror_cbrnConnected", false]};
    }, [600 + round random 800, 600 + round random 800, 0]] call _both;
    private _end = time + selectRandom [0.5, 2, 6] - 0.01;
    waitUntil {time >= _end};

    private _states = [{[
        player getVariable ["FF_horror_cbrnDanger", 0],
        player getVariable ["FF_horror_cbrnExposure", 0],
        player getVariable ["FF_horror_cbrnBreathStress", 0],
        player getVariable "FF_horror_cbrnMaskMinutes" getOrDefault [toLower MASK, 0.34],
        backpackContainer player getVariable ["FF_horror_cbrnMinutes", 0],
        player getUnitTrait "loadCoef",
        player getVariable ["tf_sendingDistanceMultiplicator", 1],
        player getVariable ["ace_medical_pain", 0]
    ]}] call _both;
    {_x pushBack count ([_forEachIndex, "wounds"] call rehearsal_fnc_inspect)} forEach _states;
    {
        private _index = _forEachIndex;
        (_states apply {_x select _index}) params ["_found", "_expected"];
        [abs (_found - _expected) < 0.005, format ["round %1, %2: the mod has %3, the baseline %4", _round, _x, _found, _expected]] call rehearsal_fnc_expect;
        _highest set [_index, (_highest select _index) max _found];
    } forEach _names;
};
[selectMin _highest > 0, format ["every figure came into play: %1", _highest]] call rehearsal_fnc_expect;
