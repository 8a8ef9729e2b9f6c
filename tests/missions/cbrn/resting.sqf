// Each change comes to a player who has been silent for a while. A player who asks in every tick feels it
// within a tick and a round trip, or for a server's change within the broadcast's way more.
#include "cbrn.inc.sqf"
#define HOME [1000, 1000, 0]
private _isResting = {{(localNamespace getVariable "FF_cbrn" get "rest" param [0]) > CBA_missionTime} call test_fnc_here};
private _zone = {[["position", _this], ["radius", 30], ["innerRadius", 30]]};
private _expectFelt = {
    params ["_change", "_undo", "_text", ["_seconds", 1.2]];
    sleep (3 + random 0.5);
    [call _isResting, "at rest before " + _text] EXPECT;
    call _change;
    [_seconds, {"danger" call test_fnc_status > 0}, _text] call test_fnc_expectWithin;
    call _undo;
    SETTLE;
    {player setVariable ["FF_horror_cbrnExposure", 0]; player setVariable ["FF_horror_cbrnBreathStress", 0]} call test_fnc_here;
};
private _goHome = {{vehicle player setPos HOME} call test_fnc_here};
[["damageAmount", 0], ["followWorldFog", true], ["vehicleShelter", "enclosed"]] call test_fnc_configure;
0 setFog [0.1, 0, 0];
["far", [3000, 1000, 0] call _zone] call FF_cbrn_fnc_cbrnAddZone;
["near", [1000, 1400, 0] call _zone] call FF_cbrn_fnc_cbrnAddZone;

[{["new", HOME call _zone] call FF_cbrn_fnc_cbrnAddZone}, {["new"] call FF_cbrn_fnc_cbrnRemoveZone}, "an added zone"] call _expectFelt;
[{10 call test_fnc_gas}, {["zones", []] call test_fnc_set}, "a zone in the player's own config", 1.4] call _expectFelt;
[{{player setPos [3000, 1000, 0]} call test_fnc_here}, _goHome, "a teleport"] call _expectFelt;
[{0 setFog [0.5, 0, 0]}, {0 setFog [0.1, 0, 0]}, "a jump of the fog"] call _expectFelt;
[{20 setFog [0.3, 0, 0]; waitUntil {fogParams select 0 > 0.2}}, {0 setFog [0.1, 0, 0]}, "rising fog"] call _expectFelt;

private _truck = createVehicle ["C_Offroad_01_F", [9000, 9000, 0], [], 0, "CAN_COLLIDE"];
createMarker ["cloud", [8000, 8000]];
["truck", _truck call _zone] call FF_cbrn_fnc_cbrnAddZone;
["cloud", "cloud" call _zone] call FF_cbrn_fnc_cbrnAddZone;
[{_truck setPos [1000, 1010, 0]}, {_truck setPos [1000, 1030.9, 0]}, "a followed object that jumps"] call _expectFelt;
[{_truck setPos [1000, 1029, 0]}, {_truck setPos [9000, 9000, 0]}, "one that creeps closer"] call _expectFelt;
[{"cloud" setMarkerPos HOME}, {"cloud" setMarkerPos [8000, 8000]}, "a followed marker"] call _expectFelt;

["hall", [["position", HOME], ["area", [50, 50]]]] call FF_cbrn_fnc_cbrnAddSafeArea;
["new", HOME call _zone] call FF_cbrn_fnc_cbrnAddZone;
[{["hall"] call FF_cbrn_fnc_cbrnRemoveSafeArea}, {["new"] call FF_cbrn_fnc_cbrnRemoveZone}, "a removed safe area"] call _expectFelt;
["dangerProvider", {missionNamespace getVariable ["test_leak", 0]}] call test_fnc_set;
[{{test_leak = 3} call test_fnc_here}, {{FF_cbrn_config deleteAt "dangerProvider"} call test_fnc_here}, "a provider"] call _expectFelt;

private _bike = createVehicle ["B_Quadbike_01_F", HOME, [], 0, "CAN_COLLIDE"];
[0, {player moveInDriver _this}, _bike] call rehearsal_fnc_on;
[{
    [0, [1000, 1400, 0], 80] call rehearsal_fnc_walk;
    waitUntil {_bike distance2D [1000, 1400] < 30};
}, _goHome, "a fast vehicle"] call _expectFelt;

{player linkItem APR} call test_fnc_here;
sleep 3;
[call _isResting && "mode" call test_fnc_status == "filter", "at rest in a mask"] EXPECT;
{removeGoggles player} call test_fnc_here;
[1.2, {"mode" call test_fnc_status == "none"}, "a mask taken off"] call test_fnc_expectWithin;
