#include "director.inc.sqf"

["pausePacing"] call FFATM_fnc_zeusRequest;
private _units = [0, 1, 2, 3] apply {_x call test_fnc_unit};
_units params ["_guest", "_pilot", "_swimmer", "_islander"];
{_x setPos [3000 * (_forEachIndex + 1), 3000, 0]} forEach _units;

[["sanctuaries", [[["position", getPosASL _guest], ["area", [50, 50]]]]]] call test_fnc_configure;
private _helicopter = "B_Heli_Light_01_F" createVehicle getPos _pilot;
[1, {player moveInDriver _this}, _helicopter] call rehearsal_fnc_on;
_helicopter setPos [6000, 3000, 80];
["water", getPos _swimmer, 20] call rehearsal_fnc_ground;
_swimmer setPos [9000, 3000, 0];
["steep", getPos _islander, 600] call rehearsal_fnc_ground;

[0, false] call rehearsal_fnc_zeus;
[0, {
    test_told = [];
    ["FFATM_requestRefused", {test_told append _this}] call CBA_fnc_addEventHandler;
}] call rehearsal_fnc_on;
sleep 15;
["resumePacing"] call FFATM_fnc_zeusRequest;
sleep 60;

[[] call FFATM_fnc_getHordes, [], "no horde has come"] call test_fnc_expectEqual;
private _hindrances = [_guest, _pilot, _swimmer] apply {(_x call test_fnc_audienceOf) get "hindrance"};
[_hindrances, ["they are in a sanctuary", "they are in the air", "they are on water"], "each for its reason"] call test_fnc_expectEqual;
private _told = [0, {test_told}] call rehearsal_fnc_on;
private _id = (_islander call test_fnc_audienceOf) get "id";
[count _told == 1 && {format ["no horde for audience %1: only 0 of", _id] in (_told select 0)}, format ["a curator is told once why spawning fails: %1", _told]] call rehearsal_fnc_expect;

[0, {["sendHorde", _this] call FFATM_fnc_zeusRequest}, _pilot] call rehearsal_fnc_on;
sleep 1;
["in the air" in ([0, {test_told select -1}] call rehearsal_fnc_on), "and why their own order is refused"] call rehearsal_fnc_expect;

_islander setPos [12000, 6000, 0];
_helicopter setPos [6000, 3000, 0];
[45, {count ([] call FFATM_fnc_getHordes) >= 2}, "it tries again, on new ground and after the landing"] call test_fnc_expectWithin;
