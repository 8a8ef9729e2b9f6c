// Each of these players quits at a later moment of the request than the one before.
#include "soul.inc.sqf"

call test_fnc_kill;
[2, [1005, 1005, 0]] call test_fnc_move;
private _helper = 2 call test_fnc_unit;
private _interrupted = 0;
{
    private _hasOwn = _x;
    {
        private _quitter = call rehearsal_fnc_join;
        [_quitter, [1005, 1006, 0]] call test_fnc_move;
        if (_helper call test_fnc_shields select 0 == 0) then {2 call test_fnc_give};
        if (_hasOwn) then {_quitter call test_fnc_give};
        private _body = _quitter call test_fnc_unit;
        [_quitter, {player setDamage 1}] call rehearsal_fnc_on;
        sleep 1;
        private _before = [_helper, _body] apply {_x call test_fnc_shields};
        [2, _body] call test_fnc_ask;
        sleep _x;
        [_quitter] call rehearsal_fnc_leave;
        sleep 2;
        if ("shielded" in (2 call test_fnc_outcomes)) then {continue};
        _interrupted = _interrupted + 1;
        [_helper call test_fnc_shields, _before select 0, "the helper has spent nothing"] call test_fnc_expectEqual;
        [_body call test_fnc_shields select 1, 0, "nor has the body"] call test_fnc_expectEqual;
    } forEach [0, 0.06, 0.16, 0.31, 0.46, 0.61];
} forEach [false, true];
[_interrupted >= 3, "some requests were cut short"] call rehearsal_fnc_expect;
[count call FF_horror_fnc_getSouls, 1, "one soul is left"] call test_fnc_expectEqual;
["all", "skip"] call FF_horror_fnc_zeusSoulCommand;
["seek", 5] call test_fnc_expectPhase;
