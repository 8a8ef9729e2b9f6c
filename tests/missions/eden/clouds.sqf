#include "helpers.inc.sqf"

sleep 1;
private _found = values ([] call FF_cbrn_fnc_cbrnGetZones) apply {
    private _zone = _x;
    ["agent", "duration", "drift"] apply {_zone getOrDefault [_x, "none"]}
};
{
    [_x in _found, format ["%1 is among %2", _x, _found]] call rehearsal_fnc_expect;
} forEach [["none", "none", "none"], ["nerve", 90, "wind"], ["tear", "none", [2, -1.5]], ["taer", "none", "none"]];

private _warned = ["the nearest is ""tear""", "duration is left out", "drift: expected ""wind"""];
private _counts = _warned apply {private _part = _x; {_part in _x} count FF_main_warnings};
[_counts + [count FF_main_warnings], [1, 1, 1, 3], "each mistake is named: " + str FF_main_warnings] call test_fnc_expectEqual;
