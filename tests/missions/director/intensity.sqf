#include "director.inc.sqf"

test_changes = [];
["FFATM_paceChanged", {test_changes pushBack _this}] call CBA_fnc_addEventHandler;
private _unit = 0 call test_fnc_unit;
private _fnc_read = {(_unit call test_fnc_audienceOf) get _this};
private _fnc_expectGain = {
    params ["_deed", "_gain", "_text"];
    [1, _deed] call rehearsal_fnc_on;
    private _highest = 0;
    for "_look" from 1 to 8 do {
        sleep 0.5;
        _highest = _highest max ("intensity" call _fnc_read);
    };
    [_highest, _gain, 0.5, _text] call test_fnc_expectNear;
    [60, {sleep 1; "intensity" call _fnc_read == 0}, "and it falls again"] call test_fnc_expectWithin;
};
sleep 5;

[{player setDamage 0.3}, 30, "a bite, which raises no event"] call _fnc_expectGain;
[{
    {[player, 0.2, _x, "stab"] call ace_medical_fnc_addDamageToUnit} forEach ["LeftArm", "RightLeg"];
}, 40, "two of ACE's wounds"] call _fnc_expectGain;
[{[player, true] call ace_medical_fnc_setUnconscious}, 50, "being downed"] call _fnc_expectGain;
[test_changes, [], "none of them is a peak"] call test_fnc_expectEqual;

[{player setDamage 1}, 100, "a death"] call _fnc_expectGain;
private _id = "id" call _fnc_read;
[test_changes, [[_id, "peak", "build"], [_id, "fade", "peak"], [_id, "rest", "fade"]], "which is one"] call test_fnc_expectEqual;
private _seconds = "paceSeconds" call _fnc_read;
[] call rehearsal_fnc_saveLoad;
sleep 3;
["pace" call _fnc_read, "rest", "the rest outlasts a load"] call test_fnc_expectEqual;
["paceSeconds" call _fnc_read, _seconds + 3, 1.1, "with its time"] call test_fnc_expectNear;

// One walker is too weak to hold the intensity up by its threat.
[0, {player setDamage 0.4}] call rehearsal_fnc_on;
[1, WALKER, -5] call test_fnc_enemies;
sleep 25;
["intensity" call _fnc_read > 30, "it does not fall with an aware enemy close"] call rehearsal_fnc_expect;
