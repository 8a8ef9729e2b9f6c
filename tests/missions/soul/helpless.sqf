// Player 0 is alive, and cannot help.
#include "soul.inc.sqf"

[["wipeTimeout", 3]] call test_fnc_configure;
0 call test_fnc_give;
private _friend = 0 call test_fnc_unit;
{
    _x params ["_text", "_switch", "_outcomes"];
    private _body = call test_fnc_kill;
    sleep 3;
    ["shielded" call test_fnc_state, false, "an able friend keeps the soul waiting"] call test_fnc_expectEqual;
    true call _switch;
    sleep 0.5;
    if (_outcomes isNotEqualTo []) then {[0, _body] call test_fnc_ask};
    [4, {"shielded" call test_fnc_state}, _text + ": the wipe timeout runs"] call test_fnc_expectWithin;
    [0 call test_fnc_outcomes, _outcomes, _text + ": they apply no shield"] call test_fnc_expectEqual;
    false call _switch;
    "recover" call test_fnc_zeus;
    [2, _text] call test_fnc_expectBack;
} forEach [
    ["unconscious under ACE", {[_friend, _this] call ace_medical_fnc_setUnconscious}, ["helperDead"]],
    ["down in the game's revive", {[0, {player setUnconscious _this}, _this] call rehearsal_fnc_on}, ["helperDead"]],
    ["hidden", {_friend hideObjectGlobal _this}, []],
    ["frozen", {_friend enableSimulationGlobal !_this}, []]
];
