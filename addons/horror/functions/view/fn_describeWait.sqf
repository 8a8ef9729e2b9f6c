#include "..\..\script_component.hpp"
/*
 * Words what a soul waits for, how far help is, how long is left, and how many lives.
 *
 * Return Value:
 * Lines <ARRAY>
 *
 * Public: No
 */

private _status = NOTES get "status";
private _isGone = SOUL get "phase" == "gone";
private _lines = [];

private _lives = [player] call FF_horror_fnc_getLives;
if (_lives >= 0 && !_isGone) then {_lines pushBack format [localize "STR_FF_Horror_lives", _lives]};
if (SOUL get "shielded" isEqualTo true && !_isGone) exitWith {[localize "STR_FF_Horror_wakeShielded"] + _lines};

_lines = [[localize "STR_FF_Horror_wakeUnshielded", localize "STR_FF_Horror_gone"] select _isGone] + _lines;
// The rest is known from the first answer on.
if (count _status == 0) exitWith {_lines};

(NOTES get "friends") params [["_friend", objNull]];
_lines pushBack (if (isNull _friend) then {localize "STR_FF_Horror_noFriend"} else {
    format [localize "STR_FF_Horror_nearestFriend", round (getPosASL _friend distance (SOUL get "bodyPosition"))]
});

_lines pushBack (if ("timeLeft" in _status) then {
    private _text = [localize "STR_FF_Horror_timeLeft", localize "STR_FF_Horror_timeLeftAlone"];
    private _time = [ceil (_status get "timeLeft"), "MM:SS"] call BIS_fnc_secondsToString;
    format [_text select (_status get "isAlone"), _time]
} else {
    localize "STR_FF_Horror_noTimeLimit"
});

if (_status get "mayWatch" && {!isNull _friend}) then {
    private _watched = VIEW getOrDefault ["watched", objNull];
    if (alive _watched) then {_lines pushBack format [localize "STR_FF_Horror_watching", name _watched]};
    _lines pushBack localize "STR_FF_Horror_watchKeys";
};
_lines
