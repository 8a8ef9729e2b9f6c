#include "..\..\script_component.hpp"
/*
 * Says how much of a threat an enemy is. It needs no library.
 *
 * Arguments:
 * 0: Unit or class name <OBJECT, STRING>
 *
 * Return Value:
 * [kind, weight, closeUrgency], where the last is the radius in which the weight doubles. The kind is
 * "unknown" for what is no known zombie <ARRAY>
 *
 * Example:
 * ["Zombie_O_RA_Civ"] call FFATM_fnc_zombieProfile
 *
 * Public: Yes
 */

params [["_subject", "", [objNull, ""]]];

(STATE getOrDefaultCall ["patterns", FFATM_fnc_readPatterns, true]) params ["_kinds", "_rows"];
private _match = {
    params ["_name", "_fallback"];
    private _index = _rows findIf {
        _x params ["", "", "_pattern", "_base"];
        _name regexMatch _pattern && {_base == "" || {_name isKindOf _base}}
    };
    (_rows param [_index, []]) params ["", "", "", "", ["_kind", _fallback]];
    _kind
};
private _isUnit = _subject isEqualType objNull;
private _kind = [toLower (if (_isUnit) then {typeOf _subject} else {_subject}), "unknown"] call _match;

// WBK turns ordinary units into zombies, and marks them with true or 1.
if (_isUnit && _kind == "unknown" && {!isNil {_subject getVariable "WBK_AI_ISZombie"}}) then {
    _kind = [toLower format ["%1", _subject getVariable ["WBK_AI_ZombieMoveSet", ""]], "walker"] call _match;
};

// The mission has the last word.
private _given = [_subject, +(_kinds get _kind)] call (SETTINGS getOrDefault ["zombieProfile", {}]);
if (!isNil "_given") then {
    if (_given isEqualTypeParams ["", 0, 0] && {(_given select [1, 2]) findIf {!finite _x || _x < 0} < 0}) exitWith {};
    private _text = "expected it to return [kind, weight, closeUrgency] with no negative number, or nil";
    [WARN_CALLBACK, "FFATM_config.zombieProfile", _text] call FF_main_fnc_warn;
    _given = nil;
};
(if (isNil "_given") then {_kinds get _kind} else {_given}) select [0, 3]
