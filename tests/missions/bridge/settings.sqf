#include "helpers.inc.sqf"
private _check = {
    params ["_change", "_expected", "_text"];
    [0, _change] call rehearsal_fnc_on;
    sleep 0.5;
    [[0, {"cbrn" call FF_main_fnc_getSettings get "tickInterval"}] call rehearsal_fnc_on, _expected, _text + ", in the shim"] call test_fnc_expectEqual;
    [[["interval", 0]] call test_fnc_ask, [_expected], _text + ", in the extension"] call test_fnc_expectEqual;
};

[{}, 0.5, "the default"] call _check;
["FF_cbrn_tickInterval", 1, 2, "server"] call CBA_settings_fnc_set;
[{}, 1, "the CBA setting"] call _check;
[{["cbrn", "module", [["tickInterval", 2]]] call FF_main_fnc_setLayer}, 2, "a module"] call _check;
[{FF_cbrn_config = [["TICKINTERVAL", 3]]}, 3, "pairs in another case"] call _check;
[{FF_cbrn_config select 0 set [1, 4]}, 4, "an edit in place"] call _check;
[{FF_cbrn_config = createHashMapFromArray [["tickInterval", {}], ["tickIntreval", player], [7, nil]]}, 2, "a wrong value"] call _check;
[{FF_cbrn_config set ["more", [west, grpNull]]}, 2, "another edit"] call _check;
[count ([0, "tickInterval: expected a number from 0.1 to 5, got a value of type CODE"] call test_fnc_warnings), 1, "warnings of the value"] call test_fnc_expectEqual;
[count ([0, """tickIntreval""; the nearest known key is ""tickInterval"""] call test_fnc_warnings), 1, "warnings of the key"] call test_fnc_expectEqual;
[{FF_cbrn_config = "text"}, 2, "a config that is no HashMap"] call _check;
[count ([0, "FF_cbrn_config: expected a HashMap"] call test_fnc_warnings), 1, "warnings of the config"] call test_fnc_expectEqual;

[0, {test_channel = +test_channel}] call rehearsal_fnc_on;
[] call rehearsal_fnc_saveLoad;
[{FF_cbrn_config = [["tickInterval", 3]]}, 3, "an edit after a save that was stored by value"] call _check;
[{FF_cbrn_config = [["tickInterval", 4]]}, 4, "and the next"] call _check;
[{FF_cbrn_config pushBack ["fogTopASL", nil]}, 4, "a nil"] call _check;
[{FF_cbrn_config select 0 set [1, 1]}, 1, "an edit beside it"] call _check;
