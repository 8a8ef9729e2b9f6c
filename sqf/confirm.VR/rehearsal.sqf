// What the tester does when ff-rehearse plays this mission. The game ignores this file.
// A rehearsal has no eyes, so it skips each question about looks. That it passes shows only that the mission
// runs, and that the simulated game and the probes agree.

#define SPACE 57

private _fnc_read = {[0, {missionNamespace getVariable [_this, ""]}, _this] call rehearsal_fnc_on};
private _fnc_answer = {[0, [0, {player}] call rehearsal_fnc_on, _this] call rehearsal_fnc_interact};

if (isMultiplayer) then {[] call rehearsal_fnc_joinHeadless};

waitUntil {sleep 1; "CONFIRM_prompt" call _fnc_read != ""};
[] call rehearsal_fnc_saveLoad;
sleep 1;
"Yes" call _fnc_answer;

waitUntil {
    sleep 0.25;
    private _prompt = "CONFIRM_prompt" call _fnc_read;
    if ("Space" in _prompt || {"Wake" in _prompt}) then {[0, SPACE] call rehearsal_fnc_press};
    if ("Wake" in _prompt) then {[0, CONFIRM_altar] call rehearsal_fnc_fly};
    if ("Close the headless" in _prompt && {!isNull CONFIRM_headless}) then {
        [CONFIRM_headless] call rehearsal_fnc_leave;
        sleep 1;
    };
    if ("?" in _prompt) then {"Skip" call _fnc_answer};
    "CONFIRM_report" call _fnc_read != ""
};

{
    _x params ["_verdict", "_id"];
    if (_verdict != "SKIPPED") then {[_verdict == "PASS", _id] call rehearsal_fnc_expect};
} forEach ("CONFIRM_results" call _fnc_read);
