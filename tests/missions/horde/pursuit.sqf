// The players walk off as a default horde is called, and again after it has forgotten them once.
#include "horde.inc.sqf"
#define REACH 6

sleep 2;
private _player = 0 call test_fnc_unit;
private _fnc_walk = {
    private _goal = _this;
    {[_forEachIndex, _goal vectorAdd [2 * _forEachIndex, 0, 0]] call rehearsal_fnc_walk} forEach call test_fnc_players;
};

[1200, 1000, 0] call _fnc_walk;
private _units = [HOME] call test_fnc_spawn;
private _owners = _units apply {owner _x};
[[_units, HOME] call test_fnc_farthest > 295, "it starts out of sight"] EXPECT;
[150, {sleep 1; [_units, [1200, 1000]] call test_fnc_farthest < REACH}, "all of it reaches the players"] WITHIN;

// An order to a zombie that chases by itself would make it stand for 10 s.
sleep 70;
[1200, 1150, 0] call _fnc_walk;
private _widestGap = 0;
for "_second" from 1 to 45 do {
    sleep 1;
    _widestGap = _widestGap max ([_units, _player] call test_fnc_farthest);
};
if (!isNil {_units select 0 getVariable "WBK_AI_ISZombie"}) then {
    [_widestGap < 15, format ["it keeps up without a stumble, at most %1 m behind", _widestGap]] EXPECT;
};
[15, {sleep 1; [_units, [1200, 1150]] call test_fnc_farthest < REACH}, "it follows them for as long as it lives"] WITHIN;
[_units apply {owner _x}, _owners, "and stays on the machine that made it"] EQUAL;
