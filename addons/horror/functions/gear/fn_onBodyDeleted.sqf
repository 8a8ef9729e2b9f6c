#include "..\..\script_component.hpp"
/*
 * Takes the last look at a body's inventory. What the body dropped goes with it, since it will come back.
 *
 * Arguments:
 * 0: Body <OBJECT>
 *
 * Public: No
 */

params ["_body"];

{
    [_x] call FF_horror_fnc_followLoot;
    [_x] call FF_horror_fnc_copyShields;
    {deleteVehicle _x} forEach (_x get "holders");
} forEach (call FF_horror_fnc_listGear select {_x get "body" == _body});
