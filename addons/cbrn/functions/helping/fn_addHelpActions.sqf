#include "..\..\script_component.hpp"
/*
 * Puts the actions for helping on every other soldier, present and future.
 *
 * Public: No
 */

#define HELP_ACTIONS [ \
    ["maskPatient", "FF_Horror_MaskPatient", localize "STR_FF_Cbrn_help_maskPatient"], \
    ["replaceFilter", "FF_Horror_ReplaceFilter", localize "STR_FF_Cbrn_help_replaceFilter"], \
    ["inspect", "FF_Horror_CheckSupply", localize "STR_FF_Cbrn_help_inspect"] \
]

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

// The game runs these conditions only for the unit that the player looks at. On the player it would in every frame.
private _add = {
    params ["_unit"];
    if (_unit == player || {!(_unit isKindOf "CAManBase")}) exitWith {};
    {
        _x params ["_action", "_id", "_label"];
        private _condition = format ["[_target, _this, '%1'] call FF_cbrn_fnc_canHelp", _action];
        _unit addAction [_label, {
            params ["_patient", "_helper", "", "_arguments"];
            isNil {[_patient, _helper, _arguments param [0]] call FF_cbrn_fnc_help};
        }, [_action, _id], 1.5, false, true, "", _condition, HELP_RANGE];
    } forEach HELP_ACTIONS;
};
["CAManBase", "InitPost", _add, true, [], true] call CBA_fnc_addClassEventHandler;
addMissionEventHandler ["EntityRespawned", _add];
