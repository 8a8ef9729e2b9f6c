#include "zeus.inc.sqf"

private _fnc_status = {[_this select 0, {([] call FF_cbrn_fnc_cbrnGetStatus) get _this}, _this select 1] ON};

{FF_cbrn_config = [["filterMinutes", 1], ["recoveryRate", 0], ["damageThreshold", 1000]]} remoteExecCall ["call", 0, true];
private _other = call rehearsal_fnc_join;
private _players = [2, _other];
{[_x, {player addGoggles "G_AirPurifyingRespirator_01_F"}] ON} forEach _players;
10 call test_fnc_gas;
sleep 32;
["gas"] call FF_cbrn_fnc_cbrnRemoveZone;
sleep 2;
// Whether each player is exposed, and whether their filter is full.
private _fnc_states = {
    sleep 1;
    _players apply {[([_x, "exposure"] call _fnc_status) > 0, ([_x, "minutes"] call _fnc_status) > 0.99]}
};
[call _fnc_states, [[true, false], [true, false]], "the gas has left its mark"] EQUAL;

[0, "Decontaminate and refill", 2 call test_fnc_unit] call test_fnc_place;
private _names = [0, "Player"] call test_fnc_choices;
[_names findIf {_x find "<t size='9'>%1 Юрий (" == 0} > 0 && {_names findIf {_x find "[TAG ""Bob"", Jr (" == 0} > 0}, format ["names are plain text: %1", _names]] EXPECT;
[0, [["Refill", "none"]]] call test_fnc_confirm;
[call _fnc_states, [[false, false], [true, false]], "the player under the module is decontaminated"] EQUAL;

[1, "Decontaminate and refill", [["Player", _other call test_fnc_unit], ["Decontaminate", false], ["Refill", "air"]]] call test_fnc_use;
[call _fnc_states, [[false, false], [true, false]], "air is not a filter"] EQUAL;
[1, "Decontaminate and refill", [["Player", _other call test_fnc_unit], ["Decontaminate", false], ["Refill", "filter"]]] call test_fnc_use;
[call _fnc_states, [[false, false], [true, true]], "the other is refilled"] EQUAL;

private _joiner = call test_fnc_joinAsZeus;
[_joiner, "Decontaminate and refill", []] call test_fnc_use;
[call _fnc_states, [[false, true], [false, true]], "a late joiner does both for all"] EQUAL;

[0, "Decontaminate and refill", 2 call test_fnc_unit] call test_fnc_place;
[2, {player setDamage 1}] ON;
sleep 1;
[0] call test_fnc_confirm;
[0, "is a living player"] call test_fnc_expectTold;

[0, "Soul tools"] call test_fnc_place;
[([0, "Player"] call test_fnc_choices) select 0, "<t size='9'>%1 Юрий: dead, with no soul", "a player who waits without a soul is listed"] EQUAL;
[0, [["Action", "recover"]]] call test_fnc_confirm;
[3, {alive (2 call test_fnc_unit)}, "and can be recovered"] call test_fnc_expectWithin;
