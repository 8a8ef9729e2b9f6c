#include "zeus.inc.sqf"

private _rows = ["Fog is gas", "Density at first danger", "Density at full danger", "Ceiling", "Fade depth"];
private _fnc_danger = {sleep 1; [2, {([] call FF_cbrn_fnc_cbrnGetStatus) get "danger"}] ON};

{
    FF_cbrn_config = [["fogTopASL", 5]];
    0 setFog [0.5, 0, 0];
} remoteExecCall ["call", 0, true];
SETTLE;
[[0, "Fog layer", _rows] call test_fnc_peek, [false, 0.2, 0.8, "5", 10], "the dialog opens on the mission's layer"] EQUAL;

{[_x, "Fog layer"] call test_fnc_place} forEach [0, 1];
[0, [["Fog is gas", true]]] call test_fnc_confirm;
[call _fnc_danger, 0, "the player stands above the ceiling"] EQUAL;
[1, [["Ceiling", ""]]] call test_fnc_confirm;
[call _fnc_danger, 5, 0.01, "both edits hold, and an empty ceiling lifts the mission's"] NEAR;

private _joiner = call test_fnc_joinAsZeus;
[_joiner, "Fog layer", [["Density at full danger", 0.5], ["Fade depth", 20]]] call test_fnc_use;
[call _fnc_danger, 10, 0.01, "a late joiner changes the layer"] NEAR;
{
    [[_x, "Fog layer", _rows] call test_fnc_peek, [true, 0.2, 0.5, "", 20], format ["curator %1 opens on the live layer", _x]] EQUAL;
} forEach [0, 1, _joiner];

[0, "Fog layer", [["Ceiling", "200000"]]] call test_fnc_use;
[0, "refused the value of ""fogTopASL"""] call test_fnc_expectTold;

[1, "Fog layer", [["Back to the mission's", true]]] call test_fnc_use;
[[0, "Fog layer", _rows] call test_fnc_peek, [false, 0.2, 0.8, "5", 10], "the layer is handed back"] EQUAL;
[call _fnc_danger, 0, "and the fog is harmless"] EQUAL;
