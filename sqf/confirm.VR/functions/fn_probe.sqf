/*
 * Tests one belief, and records the verdict. A probe that throws, fails or hangs counts as a FAIL.
 *
 * Arguments:
 * 0: Id <STRING>
 * 1: The belief, as a sentence <STRING>
 * 2: Returns [whether it holds, the value seen], or text that says why it was skipped <CODE>
 * 3: Seconds that it may take (default: 45) <NUMBER>
 */

params ["_id", "_belief", "_code", ["_seconds", 45]];

// The text of a unit holds its player's name, so only its class is kept.
private _fnc_anonymous = {
    switch (true) do {
        case (_this isEqualType []): {_this apply {if (isNil "_x") then {"nil"} else {_x call _fnc_anonymous}}};
        case (_this isEqualType objNull): {typeOf _this};
        default {_this};
    }
};

hintSilent format ["Checking %1. Please stand still.", _id];
CONFIRM_litter = [];
private _box = [];
private _script = [_code, _box] spawn {
    params ["_code", "_box"];
    try {_box pushBack ([] call _code)} catch {_box pushBack [false, ["it threw", _exception]]};
};
private _hasEnded = [{scriptDone _script}, _seconds] call CONFIRM_fnc_waitFor;
terminate _script;

private _result = _box param [0, [false, ["it did not end", "a script error; see the RPT"] select _hasEnded]];
if (_result isEqualType "") then {
    CONFIRM_results pushBack ["SKIPPED", _id, _belief, _result];
} else {
    _result params [["_holds", false], ["_seen", "nil"]];
    CONFIRM_results pushBack [["FAIL", "PASS"] select (_holds isEqualTo true), _id, _belief, _seen call _fnc_anonymous];
};
{deleteVehicle _x} forEach CONFIRM_litter;
