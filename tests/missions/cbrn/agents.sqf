#include "cbrn.inc.sqf"
private _release = {["gas", [["position", [1000, 1000]], ["radius", 99], ["innerRadius", 99], ["agent", _this]]] call FF_cbrn_fnc_cbrnAddZone};
private _said = {private _part = _this; {_part in _x} count ("messages" call test_fnc_look)};
private _dress = {
    [0, {
        params ["_mode", "_hasSuit"];
        removeBackpack player;
        if (_hasSuit) then {player forceAddUniform SUIT} else {removeUniform player};
        if (_mode == "none") then {removeGoggles player} else {player linkItem "kat_mask_M50"};
        if (_mode == "air") then {player addBackpack TANK};
        sleep 1;
        [player] call ([FF_cbrn_fnc_cbrnDisconnect, FF_cbrn_fnc_cbrnUseItem] select (_mode == "air"));
    }, _this] call rehearsal_fnc_on;
    SETTLE;
};
private _rate = {
    private _start = "Exposure" call test_fnc_variable;
    sleep 4;
    (("Exposure" call test_fnc_variable) - _start) / 4
};
[["damageThreshold", 10000], ["recoveryRate", 0], ["stressRiseTime", 1], ["stressFallTime", 1],
    ["agents", [["Spores", [["filter", 0.5], ["exposure", 2], ["colour", [1, 0, 1]]]]]]] call test_fnc_configure;
FF_cbrn_config set ["agents", [["spores", []]]];

// Exposure a second in toxic gas, tear gas, nerve agent and asphyxiant, and whether each chokes.
{
    _x params ["_outfit", "_rates", "_chokes"];
    _outfit call _dress;
    {
        _x call _release;
        SETTLE;
        [0 call test_fnc_unit] call FF_cbrn_fnc_cbrnDecontaminate;
        SETTLE;
        private _text = format ["%1 with %2", _x, _outfit];
        [call _rate, _rates select _forEachIndex, 0.05, "exposure in " + _text] NEAR;
        ["BreathStress" call test_fnc_variable, _chokes select _forEachIndex, "stress in " + _text] EQUAL;
    } forEach ["toxic", "Tear", "nerve", "asphyxiant"];
} forEach [
    [["none", false], [1, 0, 3, 1], [1, 1, 1, 1]],
    [["none", true], [0.75, 0, 2.25, 1], [1, 1, 1, 1]],
    [["filter", false], [0.2, 0, 1.8, 1], [0, 0, 0, 1]],
    [["air", false], [0.2, 0, 1.8, 0], [0, 0, 0, 0]],
    [["air", true], [0, 0, 0, 0], [0, 0, 0, 0]],
    [["filter", true], [0, 0, 0, 1], [0, 0, 0, 1]]
];
private _minutes = "minutes" call test_fnc_status;
sleep 3;
["minutes" call test_fnc_status, _minutes, "an asphyxiant drains no filter"] EQUAL;
["Asphyxiant" in ("texts" call test_fnc_look), "the HUD names it"] EXPECT;
[["need a suit", "need an air supply", "need a mask"] apply {_x call _said}, [2, 1, 3], "each cause is told once for each agent"] EQUAL;

"nerve" call _release;
SETTLE;
["gas"] call FF_cbrn_fnc_cbrnRemoveZone;
SETTLE;
[[call _rate, "danger" call test_fnc_status, "agent" call test_fnc_status], [0, 1, "nerve"], "nerve agent stays on a suit"] EQUAL;
["none", false] call _dress;
[call _rate, 0.3, 0.02, "and harms who takes it off"] NEAR;
[0 call test_fnc_unit] call FF_cbrn_fnc_cbrnDecontaminate;
SETTLE;
[[call _rate, "danger" call test_fnc_status], [0, 0], "until decontamination"] EQUAL;

"tear" call _release;
["weak", [["position", [1000, 1000]], ["radius", 99], ["innerRadius", 99], ["strength", 2]]] call FF_cbrn_fnc_cbrnAddZone;
SETTLE;
[call _rate, 0.2, 0.02, "tear gas does not shield from a weaker poison"] NEAR;
["weak"] call FF_cbrn_fnc_cbrnRemoveZone;

["filter", false] call _dress;
{player linkItem "ChemicalDetector_01_watch_F"} call test_fnc_here;
"spores" call _release;
SETTLE;
[call _rate, 1, 0.05, "a mission's own agent"] NEAR;
["Spores" in ("texts" call test_fnc_look), "the detector names it"] EXPECT;
["nevre" call _release, "an unknown agent is taken"] EXPECT;
SETTLE;
[call _rate, 0.2, 0.02, "as toxic"] NEAR;
[count (FF_main_warnings select {"""nevre""" in _x && "nearest is ""nerve""" in _x}), 1, "and named"] EQUAL;
