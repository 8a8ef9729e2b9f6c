#include "helpers.inc.sqf"
private _check = {
    params ["_change", "_expected", "_text"];
    [0, _change] call rehearsal_fnc_on;
    sleep 0.5;
    [[0, {[] call FF_cbrn_fnc_cbrnGetConfig get "vehicleShelter"}] call rehearsal_fnc_on, _expected, _text + ", in the shim"] call test_fnc_expectEqual;
    [[["shelter", 0]] call test_fnc_ask apply {toLower _x}, [_expected], _text + ", in the extension"] call test_fnc_expectEqual;
};

["FF_cbrn_vehicleShelter", "all", 2, "server"] call CBA_settings_fnc_set;
[{FF_cbrn_config = [["Preset", "NIGHT"]]}, "enclosed", "the preset wins over CBA"] call _check;
[{FF_cbrn_config = [["vehicleShelter", "all"], ["preset", "night"]]}, "all", "the mission wins over the preset"] call _check;
[{FF_cbrn_config = []; ["cbrn", "module", [["preset", "night"]]] call FF_main_fnc_setLayer}, "enclosed", "a module chooses it"] call _check;
[{FF_cbrn_config = [["preset", "classic"]]}, "all", "the mission chooses over a module"] call _check;
[{FF_cbrn_config = [["preset", "nigt"]]}, "enclosed", "a wrong word changes nothing"] call _check;
[count ([0, "the nearest is ""night"""] call test_fnc_warnings), 1, "and is named"] call test_fnc_expectEqual;
[{["cbrn", "module", [["vehicleShelter", "all"]]] call FF_main_fnc_setLayer}, "all", "a module wins over the preset"] call _check;
