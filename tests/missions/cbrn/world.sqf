#include "cbrn.inc.sqf"
private _zone = {[["position", _this select 0], ["radius", 100], ["innerRadius", 100], ["strength", _this select 1]]};
private _part = "";

[["Leak", [[1000, 1000, 10], 3] call _zone] call FF_cbrn_fnc_cbrnAddZone, "a zone is added"] EXPECT;
[[[1000, 1000, 10]] call FF_cbrn_fnc_cbrnGetDanger, 3, "the server has it at once"] EQUAL;
["leak", [[1000, 1000, 10], 2] call _zone] call FF_cbrn_fnc_cbrnAddZone;
[!(["leak", [["position", [1, 2, 3]]]] call FF_cbrn_fnc_cbrnAddZone), "a zone with no radius is refused"] EXPECT;
[!(["lost", ["nowhere", 1] call _zone] call FF_cbrn_fnc_cbrnAddZone), "so is one on a missing marker"] EXPECT;
[["""leak"": radius", """lost"""] apply {_part = _x; count (FF_main_warnings select {_part in _x})}, [1, 1], "warnings that name them"] EQUAL;
[!([1, {["mine", [["position", [0, 0]], ["radius", 1]]] call FF_cbrn_fnc_cbrnAddZone}] call rehearsal_fnc_on), "a client cannot add one"] EXPECT;
[1, {["zone", [["leak"]]] remoteExecCall ["FF_main_fnc_receiveEntries", 0]}] call rehearsal_fnc_on;
SETTLE;
["danger" call test_fnc_status, 2, "the same id replaces it, and a refusal or a client's message does not"] EQUAL;

private _truck = createVehicle ["C_Offroad_01_F", [3000, 3000, 0], [], 0, "CAN_COLLIDE"];
createMarker ["cloud", [4000, 4000]];
["truck", [_truck, 4] call _zone] call FF_cbrn_fnc_cbrnAddZone;
["cloud", ["cloud", 5] call _zone] call FF_cbrn_fnc_cbrnAddZone;
["gone", [[6000, 6000], 6] call _zone] call FF_cbrn_fnc_cbrnAddZone;
["hall", [["position", [4000, 4000, 10]], ["area", [30, 5, 90, true, 4]]]] call FF_cbrn_fnc_cbrnAddSafeArea;
["dome", [["position", [4050, 4000, 10]], ["area", [10, 10]]]] call FF_cbrn_fnc_cbrnAddSafeArea;
0 setFog [0.5, 0, 0];
[[[["FollowWorldFog", true], ["fogTopASL", -100]]] call FF_cbrn_fnc_cbrnSetFog, "the fog layer is set"] EXPECT;
[!([[["fogDangerStart", 7]]] call FF_cbrn_fnc_cbrnSetFog), "a wrong fog value is refused"] EXPECT;
private _station = createVehicle ["Land_HelipadEmpty_F", [1001, 1001, 0], [], 0, "CAN_COLLIDE"];
[_station, "refill"] call FF_cbrn_fnc_cbrnAddStation;
sleep 0.5;
[_station, "Decontamination"] call FF_cbrn_fnc_cbrnAddStation;
[[1, 2] apply {["gone"] call FF_cbrn_fnc_cbrnRemoveZone}, [true, false], "removing twice"] EQUAL;
_truck setPos [3500, 3000, 0];

private _late = [] call rehearsal_fnc_join;
SETTLE;
private _expectWorld = {
    {(_x + [_this]) call test_fnc_expectDanger} forEach [
        [[1000, 1000, 10], 2, "a fixed zone"],
        [[3500, 3000, 10], 4, "a zone that moved with its object"],
        [[6000, 6000, 10], 0, "a removed zone"],
        [[4004, 4029, 13], 0, "the corner of a turned rectangle"],
        [[4020, 4000, 10], 5, "beside it"],
        [[4000, 4000, 15], 5, "above it"],
        [[4059, 4000, 500], 0, "an ellipse with no height"],
        [[4059, 4009, 10], 5, "off the ellipse"],
        [[0, 0, -200], 5, "the fog layer"]
    ];
};
{_x call _expectWorld} forEach [0, _late];
private _listed = [_late, {[] call FF_cbrn_fnc_cbrnGetZones}] call rehearsal_fnc_on;
[[count _listed, _listed get "truck" get "position", _listed get "leak" get "position", _listed get "cloud" get "radius"], [3, _truck, [1000, 1000, 10], 100], "the list"] EQUAL;
[[_late, {count ([] call FF_cbrn_fnc_cbrnGetSafeAreas)}] call rehearsal_fnc_on, 2, "listed safe areas"] EQUAL;

private _exposure = {[_late, {player getVariable "FF_horror_cbrnExposure"}] call rehearsal_fnc_on};
[_late, {player setPos [1001, 1002, 0]; player setVariable ["FF_horror_cbrnExposure", 7]}] call rehearsal_fnc_on;
[!([_late, _station, "FF_Horror_Refill"] call rehearsal_fnc_interact), "the station no longer refills"] EXPECT;
[[_late, _station, "FF_Horror_Decontaminate"] call rehearsal_fnc_interact, "it decontaminates a late joiner"] EXPECT;
SETTLE;
[call _exposure < 1, "whose exposure is gone"] EXPECT;
[_station] call FF_cbrn_fnc_cbrnRemoveStation;
SETTLE;
[!([_late, _station, "FF_Horror_Decontaminate"] call rehearsal_fnc_interact), "a removed station has no action"] EXPECT;

{player setVariable ["FF_horror_cbrnExposure", 5]} call test_fnc_here;
SETTLE;
private _changes = count ("dangerChanged" call test_fnc_events);
[] call rehearsal_fnc_saveLoad;
sleep 3;
["Exposure" call test_fnc_variable, 5.9, 0.25, "exposure goes on after a lost session"] NEAR;
[count ("dangerChanged" call test_fnc_events), _changes, "and the danger never lapsed"] EQUAL;
[] call rehearsal_fnc_saveLoad;
0 call _expectWorld;

deleteVehicle _truck;
[[]] call FF_cbrn_fnc_cbrnSetFog;
["hall"] call FF_cbrn_fnc_cbrnRemoveSafeArea;
sleep 3;
[{"truck" in ([] call FF_cbrn_fnc_cbrnGetZones)} call test_fnc_here, false, "a zone is unlisted with its object"] EQUAL;
[[0, 0, -200], 0, "the fog layer is handed back"] call test_fnc_expectDanger;
[[4000, 4000, 10], 5, "a removed safe area"] call test_fnc_expectDanger;
