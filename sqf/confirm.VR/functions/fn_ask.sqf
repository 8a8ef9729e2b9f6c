// Shows a question, and returns "Yes", "No" or "Skip" from the scroll menu, or "" when the time is up.

params ["_question", "_seconds"];

CONFIRM_answer = "";
private _unit = player;
private _actions = ["Yes", "No", "Skip"] apply {
    _unit addAction [_x, {CONFIRM_answer = _this select 3}, _x, 100, false]
};
CONFIRM_prompt = _question;

// A hint fades, so show it again now and then.
private _end = time + _seconds;
waitUntil {
    hintSilent parseText format ["%1<br/><br/>Answer with the scroll menu.", _question];
    [{CONFIRM_answer != ""}, 20] call CONFIRM_fnc_waitFor || {time > _end}
};

CONFIRM_prompt = "";
{_unit removeAction _x} forEach _actions;
CONFIRM_answer
