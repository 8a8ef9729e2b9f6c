#include "..\..\script_component.hpp"
/*
 * Gives lives, or takes them. Each stock that the target's players draw on changes once. A player who is
 * "gone" wakes when a life is free. For a curator, or a script on the server.
 *
 * Arguments:
 * 0: A player's unit or body, a group or a side <OBJECT, GROUP, SIDE>
 * 1: How many. Below zero takes, but never a life that a waiting soul has reserved <NUMBER>
 *
 * Return Value:
 * It was carried out; on a client, it was sent <BOOL>
 *
 * Example:
 * [west, 2] call FF_horror_fnc_addLives
 *
 * Public: Yes
 */

#define MOST_LIVES 100000
// The types are checked below, so that a mistake is a warning and no script error.
params [["_target", objNull], ["_count", "nothing"]];
private _fnc_refuse = {[WARN_BAD_VALUE, "addLives", format _this] call FF_main_fnc_warn; false};

if (!(_target isEqualTypeAny [objNull, grpNull, west]) || {_target in [objNull, grpNull]}) exitWith {
    ["the target must be a unit, a group or a side, and is %1", str _target select [0, 40]] call _fnc_refuse
};
if !(_count isEqualType 0 && {abs _count <= MOST_LIVES} && {round _count == _count}) exitWith {
    private _text = "the count must be a whole number from -%1 to %1, and is %2";
    [_text, MOST_LIVES, str _count select [0, 40]] call _fnc_refuse
};
if (!isServer) exitWith {[[_target, _count], "FF_horror_fnc_addLives"] call FF_main_fnc_forward; true};
if !(["addLives", "FF_horror_fnc_addLives"] call FF_main_fnc_senderMayCurate) exitWith {false};
if (SETTINGS get "lives" < 0) exitWith {
    [WARN_SETUP, "addLives", "lives have no limit, since the setting ""lives"" is -1"] call FF_main_fnc_warn;
    false
};

private _pools = [_target] call FF_horror_fnc_listPools;
if (_pools isEqualTo []) exitWith {["the target %1 has no player", _target] call _fnc_refuse};
isNil {{["livesAdded", [["pool", _x], ["count", _count]]] call FF_horror_fnc_bookEvent} forEach _pools};
true
