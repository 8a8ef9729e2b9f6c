// What the dead player sees and can press.
#include "soul.inc.sqf"
#define MOUSE_4 0xF3
#define WHEEL_DOWN 0xF9

private _fnc_text = {"texts" call test_fnc_inspect joinString " "};
[[1100, 1000, 10]] call FF_horror_fnc_addAltar;

{player setDamage 0.6} call test_fnc_dead;
sleep 1;
call test_fnc_kill;
["ppEffects" call test_fnc_inspect select {_x get "enabled"}, [], "no effect of wounds or death is left"] call test_fnc_expectEqual;

("controls" call test_fnc_inspect select {_x get "idd" == 46}) params ["_panel", "_bar"];
(_panel get "position") params ["_left", "_top", "_width", "_height"];
(_bar get "position") params ["_barLeft", "_barTop", "_barWidth", "_barHeight"];
private _margins = [_barLeft - _left, _barTop - _top, _left + _width - _barLeft - _barWidth, _top + _height - _barTop - _barHeight];
[selectMin _margins > -0.001 && {_panel get "backgroundColor" select 3 > 0.3}, "the bar has a background"] call rehearsal_fnc_expect;

{
    _x params ["_key", "_name"];
    [1, "FF Horror", "FF_horror_wake", _key] call rehearsal_fnc_bind;
    sleep 1;
    [_name in call _fnc_text, "the advice names " + _name] call rehearsal_fnc_expect;
    "shield" call test_fnc_zeus;
    [5, {[1, _key] call rehearsal_fnc_press; call test_fnc_phase == "rise"}, _name + " wakes"] call test_fnc_expectWithin;
    if (_key == WHEEL_DOWN) exitWith {};
    "recover" call test_fnc_zeus;
    [2, _name] call test_fnc_expectBack;
    call test_fnc_kill;
} forEach [[MOUSE_4, "Mouse Btn. #4"], [WHEEL_DOWN, "Mouse Wheel Down"]];

["seek", 4] call test_fnc_expectPhase;
sleep 8;
private _text = call _fnc_text;
[["Fly to", "98 m", "W, A, S and D", "right mouse"] select {!(_x in _text)}, [], "the goal and the keys last: " + _text] call test_fnc_expectEqual;

private _fnc_spectator = {["spectator" call test_fnc_inspect, "view" call test_fnc_inspect get "position", {viewDistance} call test_fnc_dead]};
private _before = call _fnc_spectator;
// M, N, L and Page Up.
{[1, _x] call rehearsal_fnc_press} forEach [50, 49, 38, 201];
[1, [1000, 1000, 0]] call rehearsal_fnc_clickMap;
[call _fnc_spectator, _before, "the spectator's own keys do nothing"] call test_fnc_expectEqual;
[1, 1] call rehearsal_fnc_press;
["displays" call test_fnc_inspect apply {_x get "idd"} select [2], [60492, 49], "Escape opens the pause menu"] call test_fnc_expectEqual;
"recover" call test_fnc_zeus;
[2, "with the pause menu open"] call test_fnc_expectBack;

private _models = [SHIELD, EMPTY_SHIELD] apply {"mag_univ" in getText (configFile >> "CfgWeapons" >> _x >> "model")};
[_models, [true, true], "a dropped shield can be seen"] call test_fnc_expectEqual;
