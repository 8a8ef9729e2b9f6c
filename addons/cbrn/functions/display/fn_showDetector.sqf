#include "..\..\script_component.hpp"
/*
 * Sets the number on the chemical detector. It may not keep one, so every tick writes it.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 * 1: Reading <NUMBER>
 *
 * Public: No
 */

#define IDC_DETECTOR 101
params ["", "_reading"];

private _display = ["RscWeaponChemicalDetector", true] call FF_cbrn_fnc_showLayer;
if (isNull _display) exitWith {};
(_display displayCtrl IDC_DETECTOR) ctrlAnimateModel ["Threat_Level_Source", _reading, true];
