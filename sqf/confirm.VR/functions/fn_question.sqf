/*
 * A probe that the player judges. "Yes" means that the belief holds.
 *
 * Arguments:
 * 0: Id <STRING>
 * 1: The question <STRING>
 * 2: Shows what is asked about. It may return text that says why it cannot (default: nothing) <CODE>
 */

#define PATIENCE_SECONDS 120
params ["_id", "_question", ["_show", {}]];

CONFIRM_question = [_question, _show];
[_id, _question, {
    if (!CONFIRM_isAttended) exitWith {"nobody was there"};
    CONFIRM_question params ["_question", "_show"];
    private _hindrance = [call _show] param [0, false];
    if (_hindrance isEqualType "") exitWith {_hindrance};

    private _answer = [_question, PATIENCE_SECONDS] call CONFIRM_fnc_ask;
    if (_answer in ["Yes", "No"]) then {[_answer == "Yes", _answer]} else {"no answer"}
}, 3 * PATIENCE_SECONDS] call CONFIRM_fnc_probe;
