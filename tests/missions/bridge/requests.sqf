#include "helpers.inc.sqf"
[[["add", 1], ["add", 2], ["add", 4]] call test_fnc_ask, [1, 3, 7], "answers keep their order"] call test_fnc_expectEqual;

private _names = ["[TAG Bob", "a,b", "say ""hi"" 'there'", "<t size='9'>", "%1 \n & $1", "Иван"];
[[["echo", _names]] call test_fnc_ask, [_names], "names come back unchanged"] call test_fnc_expectEqual;
[_names apply {str parseText ([_x] call FF_main_fnc_escape)}, _names, "names show as plain text"] call test_fnc_expectEqual;

[0, {test_mirror = 20}] call rehearsal_fnc_on;
[[["add", "text"], ["add", 1]] call test_fnc_ask, ["malformed", 8], "a bad request costs nothing"] call test_fnc_expectEqual;
[[["panic", 0], ["add", 1]] call test_fnc_ask, ["panic", 21], "after a panic the mirror is used"] call test_fnc_expectEqual;

[0, {test_mirror = 40}] call rehearsal_fnc_on;
[] call rehearsal_fnc_saveLoad;
[[["add", 1]] call test_fnc_ask, [41], "after a loaded save too"] call test_fnc_expectEqual;
