// What is taken from a body exists once, and what is left on it comes back.
#include "soul.inc.sqf"

private _fnc_die = {
    {
        player addWeapon "arifle_MX_F";
        player addWeapon "launch_NLAW_F";
        player addItem "FirstAidKit";
        player addGoggles "G_Respirator_white_F";
    } call test_fnc_dead;
    call test_fnc_kill
};
private _fnc_kits = {{_x == "FirstAidKit"} count items _this};
private _fnc_revive = {
    sleep 0.5;
    "recover" call test_fnc_zeus;
    [2, _this] call test_fnc_expectBack
};

private _body = call _fnc_die;
private _kits = _body call _fnc_kits;
[[0, _body, "FirstAidKit"] call rehearsal_fnc_take, "a friend takes a kit"] call rehearsal_fnc_expect;
removeGoggles _body;
getCorpseWeaponholders _body params ["_rifle", "_launcher"];
// The game deletes a holder once it is empty.
clearWeaponCargoGlobal _rifle;
sleep 0.5;
deleteVehicle _rifle;
private _unit = "a looted body" call _fnc_revive;
[[weapons _unit, _unit call _fnc_kits, goggles _unit], [["launch_NLAW_F"], _kits - 1, ""], "only what was left comes back"] call test_fnc_expectEqual;
[isNull _launcher, "and is no longer on the ground"] call rehearsal_fnc_expect;

_body = call _fnc_die;
{deleteVehicle _x} forEach getCorpseWeaponholders _body;
_unit = "tidied weapons" call _fnc_revive;
[weapons _unit, ["arifle_MX_F", "launch_NLAW_F"], "weapons that a clean-up script deleted come back"] call test_fnc_expectEqual;

_body = call _fnc_die;
{setPlayerRespawnTime 0} call test_fnc_dead;
removeVest _body;
clearWeaponCargoGlobal (getCorpseWeaponholders _body select 1);
sleep 1;
deleteVehicle _body;
_unit = [2, "a looted body that is deleted"] call test_fnc_expectBack;
[[weapons _unit, vest _unit], [["arifle_MX_F"], ""], "the last look at it counts"] call test_fnc_expectEqual;
