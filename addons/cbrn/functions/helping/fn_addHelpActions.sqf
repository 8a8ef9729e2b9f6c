#include "..\..\script_component.hpp"
/*
 * Puts the actions for helping on every other soldier, present and future.
 *
 * Public: No
 */

if (STATE get "hasAceMenu") exitWith {
    private _use = {call FF_cbrn_fnc_help};
    private _isOffered = {
        params ["_patient", "_helper"];
        call FF_cbrn_fnc_canHelp && {[_helper, _patient, ["isNotInside"]] call ace_common_fnc_canInteractWith}
    };
    {
        _x params ["_action", "_id", "_label"];
        private _entry = [_id, _label, "", _use, _isOffered, {}, _action] call ace_interact_menu_fnc_createAction;
        ["CAManBase", 0, ["ACE_MainActions"], _entry, true] call ace_interact_menu_fnc_addActionToClass;
    } forEach HELP_ACTIONS;
};

["CAManBase", "InitPost", {call FF_cbrn_fnc_offerHelp}, true, [], true] call CBA_fnc_addClassEventHandler;
addMissionEventHandler ["EntityRespawned", {call FF_cbrn_fnc_offerHelp}];
