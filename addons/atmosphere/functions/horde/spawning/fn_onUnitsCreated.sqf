#include "..\..\..\script_hordes.hpp"
/*
 * Takes the units that a horde's owner has created, and goes on with the search.
 *
 * Arguments:
 * 0: The horde's id <NUMBER>
 * 1: The number of the batch <NUMBER>
 * 2: The horde's group <GROUP>
 * 3: The units, with objNull for one that the game refused <ARRAY>
 *
 * Public: No
 */

if !(isServer && {_this isEqualTypeArray [0, 0, grpNull, []]}) exitWith {};
params ["_id", "_batch", "_group", "_units"];

// Only the server and headless clients create units, and none of those is a player.
private _sender = call FF_main_fnc_sender;
if !(_sender == SERVER_ID || {_sender in HEADLESS_CLIENTS}) exitWith {};
private _made = _units select {_x isEqualType objNull && {!isNull _x} && {!isPlayer _x}};

// An answer may come twice, or after its horde was given up.
private _horde = HORDES get "spawning";
if (_horde getOrDefault ["id", -1] != _id) exitWith {
    {deleteVehicle _x} forEach (_made - values (HORDES get "objects") select {owner _x == _sender});
};
if (_sender != _horde getOrDefault ["owner", NOBODY] || {_batch != _horde get "batch"}) exitWith {};

// Only the server's classes were checked.
if (count _made < count _units && _sender != SERVER_ID) exitWith {
    private _text = "a headless client could not create a horde unit, and is passed over; it may lack the zombie mod";
    [WARN_SETUP, "hordeOwner", _text] call FF_main_fnc_warn;
    call FFATM_fnc_passOverOwner;
};

_horde set ["batch", _batch + 1];
(_horde get "units") append _made;
if (_group isNotEqualTo (_horde get "group")) then {
    _horde set ["group", _group];
    call FFATM_fnc_shareUnnoticed;
};
if (count _made < count _units) then {
    _horde set ["probes", []];
    _horde set ["shortfall", "the game could not create a horde unit; its side may have no group left"];
};
call FFATM_fnc_continueSpawning;
