// A dead player quits, and joins again. Nothing that they had may then exist twice, or not at all.
#include "soul.inc.sqf"

private _fnc_count = {
    private _all = [];
    {_all append (weapons _x + items _x)} forEach (allUnits + allDeadMen - [0 call test_fnc_unit]);
    {_all append weaponCargo _x} forEach allMissionObjects "WeaponHolderSimulated";
    ["arifle_MX_F", "launch_NLAW_F", SHIELD, "FirstAidKit"] apply {private _class = _x; {_x == _class} count _all}
};
private _fnc_rejoin = {
    [1] call rehearsal_fnc_rejoin;
    sleep 3;
};
[[1100, 1000, 10]] call FF_horror_fnc_addAltar;
addMissionEventHandler ["HandleDisconnect", {if (test_isTidy) then {deleteVehicle (_this select 0)}; false}];

{
    _x params ["_text", "_phase", "_beforeQuitting", "_afterQuitting", "_expected"];
    test_isTidy = false;
    {
        player setUnitLoadout [[], [], [], ["U_B_CombatUniform_mcam", [[SHIELD, 1], ["FirstAidKit", 1]]], [], [], "", "", [], ["", "", "", "", "", ""]];
        {player addWeapon _x} forEach ["arifle_MX_F", "launch_NLAW_F"];
        player setPosATL [1040, 1020, 0];
    } call test_fnc_dead;
    sleep 0.5;
    private _lives = [1 call test_fnc_unit] call FF_horror_fnc_getLives;
    private _body = 1 call test_fnc_unit;
    if (_phase == "") then {{player setDamage 1} call test_fnc_dead} else {_phase call test_fnc_reach};
    call _beforeQuitting;
    [1] call rehearsal_fnc_leave;
    sleep 1;
    call _afterQuitting;
    call _fnc_rejoin;

    private _newBody = 1 call test_fnc_unit;
    private _found = [alive _newBody, call test_fnc_phase, "shielded" call test_fnc_state, count allDeadMen];
    [_found, [false, "wake", !(_phase in ["", "wake"]), 1], _text + ": dead again, in one body, with any shield"] call test_fnc_expectEqual;
    [_newBody, [1040, 1020], 0.1, _text + ": at the same place"] call test_fnc_expectAt;
    [call _fnc_count, _expected, _text + ": the gear on the body"] call test_fnc_expectEqual;
    "recover" call test_fnc_zeus;
    private _unit = [2, _text] call test_fnc_expectBack;
    [call _fnc_count, _expected, _text + ": the gear after the return"] call test_fnc_expectEqual;
    [[_unit] call FF_horror_fnc_getLives, _lives - 1, _text + ": one life is spent"] call test_fnc_expectEqual;
} forEach [
    ["a kept body", "wake", {}, {}, [1, 1, 1, 1]],
    ["the moment of death", "", {}, {}, [1, 1, 1, 1]],
    ["a looted body", "rise", {_body removeItem "FirstAidKit"; sleep 0.5}, {clearWeaponCargoGlobal (getCorpseWeaponholders _body select 1)}, [1, 0, 1, 0]],
    ["a body that is looted and cleaned up", "seek", {}, {_body removeItem SHIELD; sleep 0.5; deleteVehicle _body}, [1, 1, 0, 1]],
    ["a body that is deleted on disconnecting", "wake", {test_isTidy = true}, {}, [1, 1, 1, 1]],
    ["an early unit", "wake", {{setPlayerRespawnTime 0} call test_fnc_dead; sleep 1}, {}, [1, 1, 1, 1]],
    ["a second quit", "seek", {}, {[1] call rehearsal_fnc_rejoin; [1] call rehearsal_fnc_leave; sleep 1}, [1, 1, 1, 1]]
];
// The player who quit in the moment of death was gone before anyone could be told.
[count ([0, "has fallen"] call test_fnc_told), 6, "the group is told of each death once"] call test_fnc_expectEqual;

[1 call test_fnc_unit, -100] call FF_horror_fnc_addLives;
[1] call rehearsal_fnc_leave;
call _fnc_rejoin;
[[alive (1 call test_fnc_unit), [1 call test_fnc_unit] call FF_horror_fnc_getLives], [true, 0], "who quits alive is alive, with the same lives"] call test_fnc_expectEqual;
call test_fnc_kill;
[1] call rehearsal_fnc_leave;
call _fnc_rejoin;
[[call test_fnc_phase, count call test_fnc_heard], ["gone", 1], "who is gone stays gone"] call test_fnc_expectEqual;

FF_horror_config set ["rememberDead", false];
[1 call test_fnc_unit, 1] call FF_horror_fnc_addLives;
[1] call rehearsal_fnc_leave;
sleep 1;
FF_horror_config set ["rememberDead", true];
call _fnc_rejoin;
private _unit = 1 call test_fnc_unit;
[[alive _unit, [_unit] call FF_horror_fnc_getLives], [true, 0], "who quit before the dead were remembered is back, for a life"] call test_fnc_expectEqual;
