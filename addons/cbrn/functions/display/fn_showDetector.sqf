#include "..\..\script_component.hpp"
/*
 * Sets the number on the chemical detector, or closes its screen if there is none.
 *
 * Arguments:
 * 0: Reading <NUMBER>
 *
 * Public: No
 */

#define IDC_DETECTOR 101
params [["_reading", -1]];

private _display = ["RscWeaponChemicalDetector", _reading >= 0] call FF_cbrn_fnc_showLayer;
if (!isNull _display) then {(_display displayCtrl IDC_DETECTOR) ctrlAnimateModel ["Threat_Level_Source", _reading, true]};
