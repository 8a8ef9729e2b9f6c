#include "horde.inc.sqf"

[["hordeCue", "contact"], ["hordeSightRange", 70]] call test_fnc_configure;
private _player = 0 call test_fnc_unit;
private _fnc_spawnUnnoticed = {
    ["all"] call FFATM_fnc_removeHorde;
    call FFATM_fnc_stop;
    sleep 1;
    call FFATM_fnc_start;
    private _units = [HOME, "runners", 12] call test_fnc_spawn;
    {
        _x setPosATL (HOME vectorAdd [0, 65, 0]);
        _x setVariable ["WBK_SynthHP", 50, true];
    } forEach _units;
    sleep 14;
    [FFATM_state get "mode", "quiet", "eighteen aware runners at 65 m change no music"] EQUAL;
    _units
};

private _units = call _fnc_spawnUnnoticed;
(_units select 0) setPosATL (HOME vectorAdd [0, 55, 0]);
[3, test_fnc_isCued, "the cue starts when one is within 60 m"] WITHIN;
["test"] call FFATM_fnc_subscribe;
sleep 2;
[10, {FFATM_diagnostics getOrDefault ["threat", 0] > 25}, "and they all count as a threat"] WITHIN;

{
    _x params ["_hurt", "_text"];
    (call _fnc_spawnUnnoticed select 3) call _hurt;
    [3.5, test_fnc_isCued, "the cue starts when " + _text] WITHIN;
} forEach [
    [{_this setDamage 0.2}, "one is hurt"],
    [{_this setDamage 1}, "one is killed"],
    [{_this setVariable ["WBK_SynthHP", 30, true]}, "one loses WBK's hit points"],
    [{[_this, 0.3, "Body", "stab"] remoteExecCall ["ace_medical_fnc_addDamageToUnit", _this]}, "ACE wounds one"]
];
