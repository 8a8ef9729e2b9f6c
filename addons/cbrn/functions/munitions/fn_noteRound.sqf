#include "..\..\script_component.hpp"
/*
 * Notes that a machine has fired a gas round. The shooter is checked now, since it may be dead or gone by the
 * time that the round lands. Server only.
 *
 * Arguments:
 * 0: The machine's own number for the round <NUMBER>
 * 1: Shooter <OBJECT>
 * 2: Ammo class <STRING>
 *
 * Public: No
 */

#define MOST_IN_FLIGHT 64
#define RANGE_ON_FOOT 3000

if !(_this isEqualTypeArray [0, objNull, ""]) exitWith {};
params ["_number", "_shooter", "_ammo"];

private _sender = call FF_main_fnc_sender;
if (isNull _shooter || {_sender != SERVER_ID && owner _shooter != _sender}) exitWith {
    ["gasAmmo", format ["a round makes no cloud, since its shooter is not on machine %1", _sender]]
        call FF_main_fnc_refuse;
};

// A client's rounds that never landed make way in the end.
private _inFlight = (STATE get "rounds") getOrDefault [_sender, createHashMap, true];
if (_sender != SERVER_ID && count _inFlight >= MOST_IN_FLIGHT) then {_inFlight deleteAt selectMin keys _inFlight};

private _isOnFoot = vehicle _shooter isKindOf "CAManBase";
_inFlight set [_number, [_ammo, getPosASL _shooter, [4 * worldSize, RANGE_ON_FOOT] select _isOnFoot]];
