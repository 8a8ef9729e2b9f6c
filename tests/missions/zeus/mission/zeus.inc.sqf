// Shorthand for the Zeus scenes. Players 0 and 1 have Zeus open, and player 2 is no curator.
#include "helpers.inc.sqf"
#define EQUAL call test_fnc_expectEqual
#define NEAR call test_fnc_expectNear
#define EXPECT call rehearsal_fnc_expect
#define ON call rehearsal_fnc_on
#define LOOK call rehearsal_fnc_inspect
#define ESCAPE 1
#define HERE [1000, 1000, 0]
// Long enough for a request, a broadcast and a refresh over a slow line.
#define SETTLE sleep 1.6

// [player, module, place]
test_fnc_place = {
    params ["_player", "_module", ["_place", HERE]];
    [[_player, _module, _place] call rehearsal_fnc_module, format ["the module ""%1"" is on offer", _module]] EXPECT;
    sleep 0.5;
};
test_fnc_confirm = {
    params ["_player", ["_pairs", []]];
    [[_player, createHashMapFromArray _pairs] call rehearsal_fnc_dialog, format ["a dialog takes %1", _pairs]] EXPECT;
    SETTLE;
};
test_fnc_use = {
    params ["_player", "_module", "_pairs", ["_place", HERE]];
    [_player, _module, _place] call test_fnc_place;
    [_player, _pairs] call test_fnc_confirm;
};
test_fnc_cancel = {[_this, ESCAPE] call rehearsal_fnc_press; sleep 0.1};

// What some rows of the open dialog show.
test_fnc_shown = {
    params ["_player", "_labels"];
    private _rows = createHashMapFromArray (([_player, "dialog"] LOOK) param [1, []]);
    _labels apply {_rows getOrDefault [_x, "no such row"]}
};
// The same for a dialog that is opened and cancelled.
test_fnc_peek = {
    params ["_player", "_module", "_labels", ["_place", HERE]];
    [_player, _module, _place] call test_fnc_place;
    private _shown = [_player, _labels] call test_fnc_shown;
    _player call test_fnc_cancel;
    _shown
};
test_fnc_choices = {(([_this select 0, "choices"] LOOK) get (_this select 1)) apply {_x select 1}};

test_fnc_expectTold = {
    params ["_player", "_part"];
    private _messages = [_player, "messages"] LOOK;
    private _last = _messages param [count _messages - 1, ""];
    [_part in _last, format ["player %1 is told '%2', found '%3'", _player, _part, _last]] EXPECT;
};

test_fnc_joinAsZeus = {
    private _joiner = call rehearsal_fnc_join;
    [_joiner, true] call rehearsal_fnc_zeus;
    SETTLE;
    _joiner
};
test_fnc_zones = {[_this, {[] call FF_cbrn_fnc_cbrnGetZones}] ON};
test_fnc_controls = {
    params ["_player", "_class"];
    ([_player, "controls"] LOOK) select {_x get "idd" == 312 && {_x get "class" == _class} && {_x get "visible"}}
};

// The status table's lines, each of six cells.
test_fnc_table = {
    private _cells = ([_this, "RscText"] call test_fnc_controls) apply {_x get "text"};
    private _lines = [];
    for "_start" from 0 to count _cells - 1 step 6 do {_lines pushBack (_cells select [_start, 6])};
    _lines
};
test_fnc_footer = {(([_this, "RscStructuredText"] call test_fnc_controls) apply {_x get "text"}) joinString ""};

// Gas around the players, who stand at HERE.
test_fnc_gas = {["gas", [["position", [1000, 1000, 10]], ["radius", 100], ["innerRadius", 100], ["strength", _this]]] call FF_cbrn_fnc_cbrnAddZone};

sleep 1;
{[_x, true] call rehearsal_fnc_zeus} forEach [0, 1];
sleep 1;
