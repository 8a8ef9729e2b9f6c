#include "..\..\script_component.hpp"
/*
 * Frees the slot of an area's old entry, and gives the new one a slot if it follows something.
 *
 * Arguments:
 * 0: Old entry, or none <ARRAY>
 * 1: New entry, or a removal <ARRAY>
 *
 * Public: No
 */

params ["_old", "_new"];

if (count _old > 4) then {
    FF_cbrn_addedSlots set [_old select 2 get "position" get "$slot", FREE_SLOT];
    while {FF_cbrn_addedSlots param [count FF_cbrn_addedSlots - 1, objNull] isEqualTo FREE_SLOT} do {
        FF_cbrn_addedSlots resize (count FF_cbrn_addedSlots - 1);
    };
};
if (count _new <= 4) exitWith {};

private _slot = FF_cbrn_addedSlots find FREE_SLOT;
if (_slot < 0) then {_slot = count FF_cbrn_addedSlots};
FF_cbrn_addedSlots set [_slot, _new select 4];
FF_cbrn_slotOwners set [_slot, _new select [0, 2]];
(_new select 2) set ["position", createHashMapFromArray [["$slot", _slot]]];
FF_cbrn_needsSenses = true;

if (isServer && !FF_cbrn_isSweeping) then {
    FF_cbrn_isSweeping = true;
    [FF_cbrn_fnc_sweep, 2] call CBA_fnc_addPerFrameHandler;
};
