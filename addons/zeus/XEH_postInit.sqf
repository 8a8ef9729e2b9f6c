#include "script_component.hpp"

if (!hasInterface || {["zen_custom_modules", "zen_context_menu", "zen_dialog"] findIf {!isClass (configFile >> "CfgPatches" >> _x)} >= 0}) exitWith {};

private _menu = [["FF_Horror", "FF Horror", "", {}] call zen_context_menu_fnc_createAction] call zen_context_menu_fnc_addAction;

// Each tool is both a module and a menu entry, and gets [position ASL, object].
{
    _x params ["_id", "_name", "_tool"];
    ["FF Horror", _name, _tool] call zen_custom_modules_fnc_register;

    private _action = ["FF_Horror_" + _id, _name, "", {
        params ["_position", "", "", "", "", "_hovered", "_tool"];
        // A group, a waypoint or a marker can be under the cursor too.
        [_position, [objNull, _hovered] select (_hovered isEqualType objNull)] call _tool;
    }, {true}, _tool] call zen_context_menu_fnc_createAction;
    [_action, _menu, -_forEachIndex] call zen_context_menu_fnc_addAction;
} forEach [
    ["Status", localize "STR_FF_Zeus_status", FF_zeus_fnc_toggleStatus],
    ["Souls", localize "STR_FF_Zeus_souls", {["listDead", _this select 1] call FF_zeus_fnc_request}],
    ["Lives", localize "STR_FF_Zeus_lives", FF_zeus_fnc_livesDialog],
    ["AddAltar", localize "STR_FF_Zeus_addAltar", FF_zeus_fnc_addAltarDialog],
    ["RemoveAltar", localize "STR_FF_Zeus_removeAltar", FF_zeus_fnc_removeAltarDialog],
    ["Atmosphere", localize "STR_FF_Zeus_atmosphere", FF_zeus_fnc_atmosphereDialog],
    ["AdvisedHorde", localize "STR_FF_Zeus_advisedHorde", FF_zeus_fnc_sendAdvisedHorde],
    ["PausePacing", localize "STR_FF_Zeus_pausePacing", FF_zeus_fnc_togglePacing],
    ["Horde", localize "STR_FF_Zeus_horde", FF_zeus_fnc_hordeDialog],
    ["RemoveHorde", localize "STR_FF_Zeus_removeHorde", FF_zeus_fnc_removeHordeDialog],
    ["AddSanctuary", localize "STR_FF_Zeus_addSanctuary", FF_zeus_fnc_addSanctuaryDialog],
    ["DeleteSanctuary", localize "STR_FF_Zeus_deleteSanctuary", FF_zeus_fnc_deleteSanctuaryDialog],
    ["AddZone", localize "STR_FF_Zeus_addZone", FF_zeus_fnc_addZoneDialog],
    ["ResizeZone", localize "STR_FF_Zeus_resizeZone", FF_zeus_fnc_resizeZoneDialog],
    ["MoveZone", localize "STR_FF_Zeus_moveZone", FF_zeus_fnc_moveZoneDialog],
    ["DeleteZone", localize "STR_FF_Zeus_deleteZone", FF_zeus_fnc_deleteZoneDialog],
    ["Barrage", localize "STR_FF_Zeus_barrage", FF_zeus_fnc_barrageDialog],
    ["Fog", localize "STR_FF_Zeus_fog", FF_zeus_fnc_fogDialog],
    ["Supply", localize "STR_FF_Zeus_supply", FF_zeus_fnc_supplyDialog]
];
