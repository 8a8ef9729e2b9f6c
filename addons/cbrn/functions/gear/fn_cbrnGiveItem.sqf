#include "..\..\script_component.hpp"
/*
 * Gives a unit items. What does not fit lands on the ground. It works from any machine.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 * 1: Item class (default: a replacement filter) <STRING>
 * 2: How many, up to 100 (default: 1) <NUMBER>
 *
 * Return Value:
 * False for an unknown class, a backpack or a wrong count, and for a unit that is dead or null <BOOL>
 *
 * Example:
 * [player, "FF_Horror_Filter", 2] call FF_cbrn_fnc_cbrnGiveItem
 *
 * Public: Yes
 */

#define MOST_ITEMS 100
params [["_unit", objNull, [objNull]], ["_item", "FF_Horror_Filter", [""]], ["_count", 1, [0]]];

private _config = _item call CBA_fnc_getItemConfig;
// CBA finds backpacks and hidden classes too, but cannot put them into an inventory.
private _isItem = getNumber (_config >> "scope") > 0 && getNumber (_config >> "isBackpack") == 0;
if (!_isItem || _count < 0 || _count > MOST_ITEMS) exitWith {
    private _text = "expected the class of an inventory item and a count of 0 to %1, got ""%2"" and %3";
    [WARN_BAD_VALUE, "cbrnGiveItem", format [_text, MOST_ITEMS, _item, _count]] call FF_main_fnc_warn;
    false
};
["cbrnGiveItem", [_unit, _item, _count], {
    for "_given" from 1 to _count do {[_unit, configName _config, true, true] call CBA_fnc_addItem};
    true
}] call FF_cbrn_fnc_onOwner
