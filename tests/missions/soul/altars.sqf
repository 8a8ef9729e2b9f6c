#include "soul.inc.sqf"

private _fnc_lines = {sleep 2.5; "drawings" call test_fnc_inspect apply {_x get "arguments" select 1 select [0, 2]}};
createMarker ["Shrine", [1100, 1000]];
[[["shrine"] call FF_horror_fnc_addAltar, ["SHRINE"] call FF_horror_fnc_addAltar], [true, true], "a marker is an altar"] call test_fnc_expectEqual;
"seek" call test_fnc_reach;
[call _fnc_lines, [[1100, 1000]], "once, in any letter case"] call test_fnc_expectEqual;
"Shrine" setMarkerPos [1000, 1200];
[call _fnc_lines, [[1000, 1200]], "it follows the marker"] call test_fnc_expectEqual;
[["Shrine"] call FF_horror_fnc_removeAltar, "it can be removed"] call rehearsal_fnc_expect;

// As from a player's action.
test_fnc_consecrate = {[_this] call FF_horror_fnc_addAltar};
[0, {[1050, 1000] remoteExec ["test_fnc_consecrate", 2]}] call rehearsal_fnc_on;
[call _fnc_lines, [[1050, 1000]], "a mission's function on the server may add one for any player"] call test_fnc_expectEqual;

{
    _x params ["_arguments", "_warning"];
    [_arguments call FF_horror_fnc_addAltar, false, "a bad altar is refused"] call test_fnc_expectEqual;
    [FF_main_warnings findIf {_warning in _x} >= 0, _warning] call rehearsal_fnc_expect;
} forEach [[["shrin"], "no marker ""shrin"""], [[5], "or a position, got 5"], [[1050, 1000, 10], "got [1050,1000,10]"]];
