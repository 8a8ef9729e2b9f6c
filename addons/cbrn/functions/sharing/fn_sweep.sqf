#include "..\..\script_component.hpp"
/*
 * Removes the areas whose object or marker is gone. They are harmless by then, but still listed.
 *
 * Arguments:
 * 1: Frame handler <NUMBER>
 *
 * Public: No
 */

{
    if (isNil "_x" && {FF_cbrn_addedSlots param [_forEachIndex, FREE_SLOT] isNotEqualTo FREE_SLOT}) then {
        (FF_cbrn_slotOwners select _forEachIndex) call FF_cbrn_fnc_unshare;
    };
} forEach ([FF_cbrn_addedSlots] call FF_main_fnc_locateSlots);

if (FF_cbrn_addedSlots isEqualTo []) then {
    FF_cbrn_isSweeping = false;
    [_this select 1] call CBA_fnc_removePerFrameHandler;
};
