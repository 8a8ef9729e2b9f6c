#include "..\..\script_component.hpp"
/*
 * Describes one frame's share of a scan's units.
 *
 * Arguments:
 * 0: Player <OBJECT>
 * 1: Units <ARRAY>
 * 2: Contacts so far <ARRAY>
 * 3: Their profiles <ARRAY>
 *
 * Public: No
 */

#define LESSONS_A_FRAME 3
#define NO_ENEMY [-1, 0]
params ["_player", "_units", "_contacts", "_profiles"];

FFATM_scanFrame = diag_frameNo;
if (count _contacts == count _units) exitWith {call FFATM_fnc_finishScan};
[FFATM_fnc_scanSome, _this] call CBA_fnc_execNextFrame;

private _some = _units select [count _contacts, UNITS_A_FRAME];
private _types = _some apply {[typeOf _x, side group _x, _x getVariable ["WBK_AI_ZombieMoveSet", ""]]};

// A type's first sight is dear, so only a few are learnt in a frame.
private _unknown = (_types arrayIntersect _types) - keys FFATM_profiles;
{
    private _unit = _some select (_types find _x);
    if (isNull _unit) then {
        FFATM_profiles set [_x, NO_ENEMY];
        continue;
    };
    // A callback that fails must not stop every later scan.
    FFATM_profiles set [_x, FFATM_kinds get "unknown" select [1]];
    ([_unit] call FFATM_fnc_zombieProfile) params ["_kind", "_weight", "_closeUrgency"];
    private _isEnemy = (_x select 1) in (SETTINGS get "enemySides") || {isNull group _unit && _kind != "unknown"};
    FFATM_profiles set [_x, [NO_ENEMY, [_weight, _closeUrgency]] select _isEnemy];
} forEach (_unknown select [0, LESSONS_A_FRAME]);
if (count _unknown > 1) exitWith {};

_profiles append (_types apply {FFATM_profiles get _x});
_contacts append (_some apply {[round (10 * (_x distance _player)), _x getVariable ["FFATM_isAware", false]]});
