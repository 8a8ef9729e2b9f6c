#include "..\..\script_component.hpp"
/*
 * Has the machine of the body or of the helper spend a shield. Server only.
 *
 * Arguments:
 * 0: Record <HASHMAP>
 * 1: The ledger's order <HASHMAP>
 *
 * Public: No
 */

params ["_record", "_order"];

private _id = _order get "payer";
private _payer = objectFromNetId _id;
// The dead player's machine has the saved loadout, wherever the body is local by now.
private _machine = [[_payer] call FF_horror_fnc_machineOf, _record get "machine"] select (_id == _record get "id");
_record set ["orderedAt", diag_tickTime];
(_record get "orders") set [_id, [_machine, _record get "helper"]];
private _deadline = (call FF_main_fnc_sharedTime) + (_order get "seconds");
[[_payer, _id, _record get "id", _deadline], "FF_horror_fnc_soulShieldConsume", _machine] call FF_main_fnc_toMachine;
