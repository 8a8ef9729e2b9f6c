#include "..\..\..\script_hordes.hpp"
/*
 * Gives a horde its orders. They work only on the machine that has its units.
 *
 * Arguments:
 * 0: The horde's group <GROUP>
 * 1: The players whom it is to know of <ARRAY>
 * 2: [units, a player or a position, the distance within which a unit steers itself] for each order <ARRAY>
 *
 * Public: No
 */

#define FULL_KNOWLEDGE 4
if (call FF_main_fnc_sender != SERVER_ID) exitWith {};
params ["_group", "_prey", "_moves"];

// Scripted zombies chase only those whom they know of. AI knows of a vehicle, and not of those in it.
{_group reveal [vehicle _x, FULL_KNOWLEDGE]} forEach _prey;

// A unit may have come within its limit while the order was on its way.
{
    _x params ["_units", "_goal", "_limit"];
    if (_goal isEqualType objNull && {isNull _goal}) then {continue};
    private _position = if (_goal isEqualType objNull) then {getPosATL _goal} else {(_goal select [0, 2]) + [0]};
    (_units select {_x distance _goal >= _limit}) doMove _position;
} forEach _moves;
