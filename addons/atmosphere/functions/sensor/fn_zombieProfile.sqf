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

call FFATM_fnc_readPatterns;
private _isUnit = _subject isEqualType objNull;
private _profile = [if (_isUnit) then {typeOf _subject} else {_subject}] call FFATM_fnc_matchProfile;

// WBK turns ordinary units into zombies, and marks them with true or 1.
if (_isUnit && {_profile isEqualTo []} && {!isNil {_subject getVariable "WBK_AI_ISZombie"}}) then {
    _profile = [format ["%1", _subject getVariable ["WBK_AI_ZombieMoveSet", ""]]] call FFATM_fnc_matchProfile;
    if (_profile isEqualTo []) then {_profile = FFATM_kinds get "walker"};
};
if (_profile isEqualTo []) then {_profile = FFATM_kinds get "unknown"};

private _given = [_subject, +_profile] call (SETTINGS getOrDefault ["zombieProfile", {}]);
if (isNil "_given") exitWith {+_profile};
if (_given isEqualTypeParams ["", 0, 0] && {(_given select [1, 2]) findIf {!finite _x || _x < 0} < 0}) exitWith {_given select [0, 3]};
[WARN_BAD_VALUE, "FFATM_config.zombieProfile", "expected it to return [kind, weight, closeUrgency] with no negative number, or nil"] call FF_main_fnc_warn;
+_profile
