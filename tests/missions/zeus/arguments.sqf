#include "zeus.inc.sqf"

private _fnc_send = {[1, {call FF_zeus_fnc_request}, _this] ON; sleep 0.5};
private _fnc_map = {createHashMapFromArray _this};
private _fnc_world = {[[] call FF_cbrn_fnc_cbrnGetZones, [] call FF_cbrn_fnc_cbrnGetConfig]};
private _long = "x";
for "_step" from 1 to 8 do {_long = _long + _long};

5 call test_fnc_gas;
SETTLE;
private _before = call _fnc_world;
{
    _x params ["_request", "_answer"];
    private _told = count ([1, "messages"] LOOK);
    _request call _fnc_send;
    [count ([1, "messages"] LOOK), _told + 1, format ["%1 gets one answer", _request]] EQUAL;
    [1, _answer] call test_fnc_expectTold;
} forEach [
    [[], "no such Zeus tool"],
    [[5], "no such Zeus tool"],
    [["smite"], "no such Zeus tool"],
    [["listDead"], "wrong arguments"],
    [["souls", "all"], "wrong arguments"],
    [["souls", "some", "skip"], "wrong arguments"],
    [["souls", "all", "smite"], "wrong arguments"],
    [["souls", objNull, "skip"], "still dead"],
    [["addZone", nil, createHashMap], "wrong arguments"],
    [["addZone", _long, createHashMap], "at most 100"],
    [["addZone", "", [["radius", 5]] call _fnc_map], """position"""],
    [["addZone", "", [["position", HERE]] call _fnc_map], """radius"""],
    [["changeZone", "other", createHashMap], "no longer exists"],
    [["changeZone", "gas", [["radius", -1]] call _fnc_map], """radius"""],
    [["changeZone", "gas", [["radius", 1e30]] call _fnc_map], """radius"""],
    [["changeZone", "gas", [["radius", ""]] call _fnc_map], """radius"""],
    [["changeZone", "gas", [["strength", {10}]] call _fnc_map], """strength"""],
    [["changeZone", "gas", [["innerRadius", nil]] call _fnc_map], """innerRadius"""],
    [["changeZone", "gas", [["maxASL", "high"]] call _fnc_map], """maxASL"""],
    [["changeZone", "gas", [["position", objNull]] call _fnc_map], """position"""],
    [["changeZone", "gas", [["position", [1, "2", 3]]] call _fnc_map], """position"""],
    [["changeZone", "gas", [[7, 7]] call _fnc_map], """7"""],
    [["deleteZone", 5], "wrong arguments"],
    [["deleteZone", ""], "no longer exists"],
    [["changeFog", []], "wrong arguments"],
    [["changeFog", [["fogDangerStart", 2]] call _fnc_map], """fogDangerStart"""],
    [["changeFog", [["followWorldFog", nil]] call _fnc_map], """followWorldFog"""],
    [["changeFog", [["dangerProvider", {10}]] call _fnc_map], """dangerProvider"""],
    [["resetFog", 1], "wrong arguments"],
    [["supply", "all", 1, "all"], "wrong arguments"],
    [["supply", "all", true, "fuel"], "wrong arguments"],
    [["supply", objNull, true, "all"], "living player"]
];
[call _fnc_world, _before, "nothing has changed"] EQUAL;

["changeZone", "GAS", [["radius", 30]] call _fnc_map] call _fnc_send;
[([] call FF_cbrn_fnc_cbrnGetZones) get "gas" get "radius", 30, "the next good request works"] EQUAL;
SETTLE;
[[1, "Gas zone: resize", ["Radius"]] call test_fnc_peek, [30], "and the dialog shows it"] EQUAL;
