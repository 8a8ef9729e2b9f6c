#include "zeus.inc.sqf"
#define ODD_NAME "<t size='9'>%1 Юрий"
#define NEXT_SURVEY sleep 3.5

private _fnc_row = {
    params ["_curator", "_name"];
    private _lines = _curator call test_fnc_table;
    _lines param [_lines findIf {_x select 0 == _name}, []]
};
private _library = ["relayed", "local"] select ([2, {call FF_main_fnc_libraryState == "local"}] ON);

[0 call test_fnc_table, [], "the table is hidden at first"] EQUAL;
{[_x, "Player status"] call test_fnc_place} forEach [0, 1];
SETTLE;
[(0 call test_fnc_table) apply {_x select 0}, ["Player", "Ann", "[TAG ""Bob"", Jr", ODD_NAME], "every player has a line, and a dedicated server has none"] EQUAL;
[[0, ODD_NAME] call _fnc_row, [ODD_NAME, "-", "-", "-", "alive", _library], "without CBRN"] EQUAL;

[2, {player addGoggles "G_AirPurifyingRespirator_01_F"; player forceAddUniform "U_B_CBRN_Suit_01_MTP_F"}] ON;
7 call test_fnc_gas;
sleep 5;
[[0, ODD_NAME] call _fnc_row, [ODD_NAME, "7.0", "0.0", "Filter: 15 min, suit", "alive", _library], "in gas"] EQUAL;
[([0, "Ann"] call _fnc_row) select 1, "sheltered", "a curator is sheltered"] EQUAL;

private _joiner = call test_fnc_joinAsZeus;
[_joiner, "Player status"] call test_fnc_place;
NEXT_SURVEY;
[count (_joiner call test_fnc_table), 5, "a late joiner sees all four players"] EQUAL;
{[_x call test_fnc_table, _joiner call test_fnc_table, "all curators see the same"] EQUAL} forEach [0, 1];

[2, {player setDamage 1}] ON;
sleep 5;
[(([1, ODD_NAME] call _fnc_row) select 4) regexMatch "wake, no shield, 0:0[1-5]", "a dead player keeps the name, and shows phase and wait"] EXPECT;

[_joiner] call rehearsal_fnc_leave;
sleep 6;
[count (0 call test_fnc_table), 4, "a player who left has no line"] EQUAL;

[1, 9] call rehearsal_fnc_stall;
sleep 7;
[([0, "[TAG ""Bob"", Jr"] call _fnc_row) select 5, "no answer", "a frozen machine is named"] EQUAL;

[2, {["status", {createHashMapFromArray [["isRunning", true], ["mode", "air"], ["danger", "x"], ["minutes", []], ["suit", nil], ["library", 5]]}, true] call FF_main_fnc_addQuestion}] ON;
sleep 6;
[([0, ODD_NAME] call _fnc_row) select [1, 3], ["0.0", "0.0", "Air: 0 min"], "an answer of the wrong types breaks nothing"] EQUAL;

[0, false] call rehearsal_fnc_zeus;
sleep 0.5;
[0, true] call rehearsal_fnc_zeus;
SETTLE;
[count (0 call test_fnc_table), 4, "the table comes back with Zeus"] EQUAL;
[0, "Player status"] call test_fnc_place;
NEXT_SURVEY;
[0 call test_fnc_table, [], "and is hidden on request"] EQUAL;
