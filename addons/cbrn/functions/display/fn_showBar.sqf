#include "..\..\script_component.hpp"
/*
 * Shows the supply bar, or hides it.
 *
 * Arguments:
 * 0: "mode", the "filled" share and whole "minutes"; nil for no bar <HASHMAP>
 *
 * Public: No
 */

params ["_bar"];

private _display = ["FF_cbrn_SupplyBar", !isNil "_bar"] call FF_cbrn_fnc_showLayer;
if (isNull _display) exitWith {};
(_display displayCtrl IDC_BAR_TEXT) ctrlSetText ([_bar get "mode", _bar get "minutes"] call FF_cbrn_fnc_nameSupply);
(_display displayCtrl IDC_BAR_FILL) progressSetPosition (_bar get "filled");
