#include "..\..\script_component.hpp"
/*
 * Deletes a remembered body, and has its player die again there with what it held. Server only.
 *
 * Arguments:
 * 0: The remembered death <HASHMAP>
 * 1: The player's new machine id <NUMBER>
 *
 * Public: No
 */

params ["_death", "_machine"];

// From here on the gear exists only in the record, whatever becomes of the new unit.
private _position = [_death] call FF_horror_fnc_describePlayer get "position";
[_death] call FF_horror_fnc_followLoot;
[_death] call FF_horror_fnc_copyShields;
[_death get "body", _death getOrDefault ["holders", []]] call FF_horror_fnc_deleteBody;
[[_position, _death getOrDefault ["loadout", []]], "FF_horror_fnc_dieAgain", _machine] call FF_main_fnc_toMachine;
