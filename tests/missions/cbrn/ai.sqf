#include "cbrn.inc.sqf"
private _count = {
    test_wounds = [];
    ["FF_cbrn_wounded", {test_wounds pushBack (_this select 0)}] call CBA_fnc_addEventHandler;
};
private _create = {(createGroup east) createUnit [_this, [3000, 3000, 0], [], 0, "CAN_COLLIDE"]};
private _headless = [] call rehearsal_fnc_joinHeadless;
call _count;
{[_x, _count] call rehearsal_fnc_on} forEach [0, _headless];

private _units = ["O_Soldier_F", "O_Soldier_F", "O_Soldier_F", "O_Soldier_F", "O_Soldier_F", "Zombie_O_RA_Civ", "O_Soldier_F"] apply {_x call _create};
_units params ["_bare", "_protected", "_immune", "_turned", "_far", "_zombie", "_hidden"];
[_protected] call FF_cbrn_fnc_cbrnEquip;
_immune setVariable ["FF_cbrn_immune", true];
_turned setVariable ["WBK_AI_ISZombie", 1];
_far setPos [4000, 4000, 0];
private _marked = "O_Soldier_F" call _create;
_marked setVariable ["test_isUndead", true];
FFATM_config = [["zombieProfile", {
    params ["_subject"];
    if (_subject isEqualType objNull && {_subject getVariable ["test_isUndead", false]}) then {["walker", 1, 10]};
}]];
_hidden hideObjectGlobal true;
private _remote = [0, _headless] apply {[_x, _create, "O_Soldier_F"] call rehearsal_fnc_on};
private _invulnerable = [_headless, _create, "O_Soldier_F"] call rehearsal_fnc_on;
[_headless, {_this allowDamage false}, _invulnerable] call rehearsal_fnc_on;
["gas", [["position", [3000, 3000]], ["radius", 99], ["innerRadius", 99]]] call FF_cbrn_fnc_cbrnAddZone;
sleep 12;
[test_wounds, [], "by default AI are unharmed"] EQUAL;

FF_cbrn_config = createHashMapFromArray [["affectAI", true], ["filterMinutes", 0.1], ["damageAmount", 0.05], ["lethalDose", 40]];
sleep 25;
[test_wounds select {!(_x in _remote)}, [_bare, _bare], "only who is unprotected is wounded, every 10 s"] EQUAL;
{
    private _own = [_x, {test_wounds select {local _x && _x in _this}}, _remote] call rehearsal_fnc_on;
    [count _own, 2, "wherever the unit is local"] EQUAL;
} forEach [0, _headless];
if (!test_hasAce) then {[damage (_remote select 1), 0.1, 0.001, "by the server's settings"] NEAR};

_bare setPos [4000, 4000, 0];
[_remote select 1] call FF_cbrn_fnc_cbrnDecontaminate;
private _dose = _bare getVariable "FF_horror_cbrnDose";
sleep 20;
[_bare getVariable "FF_horror_cbrnDose", _dose - 5, 0.7, "AI recover in clean air"] NEAR;
[_remote apply {alive _x}, [false, true], "a lethal dose, and one that was washed off"] EQUAL;
[[alive _invulnerable, damage _invulnerable], [true, 0], "damage that is off on its owner's machine alone"] EQUAL;
[[_protected] call FF_cbrn_fnc_cbrnGetProtection get "minutes", 0.1, 0.001, "their filters never run out"] NEAR;

private _truck = createVehicle ["C_Offroad_01_F", [4000, 4005, 0], [], 0, "CAN_COLLIDE"];
["truck", [["position", _truck], ["radius", 20], ["innerRadius", 20]]] call FF_cbrn_fnc_cbrnAddZone;
[14, {_far in test_wounds}, "a zone that follows an object"] call test_fnc_expectWithin;
