#include "..\..\script_component.hpp"
/*
 * Shows the supply bar, or hides it if there are no arguments.
 *
 * Arguments:
 * 0: Mode <STRING>
 * 1: Filled share <NUMBER>
 * 2: Whole minutes <NUMBER>
 *
 * Public: No
 */

params [["_mode", ""], "_filled", "_minutes"];

private _display = ["FF_cbrn_SupplyBar", _mode != ""] call FF_cbrn_fnc_showLayer;
if (isNull _display) exitWith {};
(_display displayCtrl IDC_BAR_TEXT) ctrlSetText ([_mode, _minutes] call FF_cbrn_fnc_nameSupply);
(_display displayCtrl IDC_BAR_FILL) progressSetPosition _filled;
