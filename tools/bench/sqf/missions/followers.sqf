// Far zones follow objects that move.
#include "tools.inc.sqf"

private _objects = [];
{
    _x params ["_centre", "_radius"];
    private _object = createVehicle ["Sign_Sphere10cm_F", _centre, [], 0, "CAN_COLLIDE"];
    [str _forEachIndex, [["position", _object], ["radius", _radius]]] call FF_cbrn_fnc_cbrnAddZone;
    _objects pushBack _object;
} forEach (100 call bench_fnc_farZones);
[{
    params ["_objects"];
    {_x setPosATL (getPosATL _x vectorAdd [0.75, 0, 0])} forEach _objects;
}, 0.5, _objects] call CBA_fnc_addPerFrameHandler;
sleep 10;
["moving", 30] call bench_fnc_measure;

(_objects select 50) setPosATL HOME;
sleep 2;
call bench_fnc_expectAllInGas;
