// Shorthand for module scenes. Player 1 is there from the start, and test_late joins later.
#include "helpers.inc.sqf"

// The danger at a position ASL, as each of the two works it out.
test_fnc_expectDanger = {
    params ["_position", "_expected", "_text"];
    {
        private _found = [_x, {
            test_answer = nil;
            [_this, {test_answer = _this}] call FF_cbrn_fnc_cbrnGetDanger;
            waitUntil {!isNil "test_answer"};
            test_answer
        }, _position] call rehearsal_fnc_on;
        [_found, _expected, 0.01, format ["%1, for player %2", _text, _x]] call test_fnc_expectNear;
    } forEach [1, test_late];
};

// Compares a system's settings with [key, value] pairs, on the server and for the two.
test_fnc_expectSettings = {
    params ["_getter", "_pairs"];
    {
        private _settings = _x;
        {[_settings get (_x select 0), _x select 1, _x select 0] call test_fnc_expectEqual} forEach _pairs;
    } forEach ([[] call _getter] + ([1, test_late] apply {[_x, _getter, []] call rehearsal_fnc_on}));
};

sleep 2;
test_late = [] call rehearsal_fnc_join;
sleep 3;
