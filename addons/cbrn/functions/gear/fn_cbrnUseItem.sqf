#include "..\..\script_component.hpp"
/*
 * Fits a replacement filter from the inventory, or connects the worn mask and pack. It works from any machine.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 * 1: A filter's class; to connect, the worn mask's or pack's, or none <STRING>
 *
 * Return Value:
 * False if it could not be done. Relayed or for a remote unit, true says only that it was asked for <BOOL>
 *
 * Example:
 * [player, "FF_Horror_Filter"] call FF_cbrn_fnc_cbrnUseItem
 *
 * Public: Yes
 */

params [["_unit", objNull, [objNull]], ["_item", "", [""]]];

["cbrnUseItem", [_unit, _item], {
    [_unit, "use", [_item] - [""], {
        params ["_outcome", "_item"];
        if (_outcome getOrDefault ["hindrance", ""] == "notUsable") then {
            private _text = format ["""%1"" is neither one of filterClasses nor the worn mask or pack", _item];
            [WARN_BAD_VALUE, "cbrnUseItem", _text] call FF_main_fnc_warn;
        };
    }, _item] call FF_cbrn_fnc_handleGear
}] call FF_cbrn_fnc_onOwner
