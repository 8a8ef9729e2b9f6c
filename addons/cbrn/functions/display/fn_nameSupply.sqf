#include "..\..\script_component.hpp"
/*
 * Words what a player breathes through.
 *
 * Arguments:
 * 0: Mode <STRING>
 * 1: Whole minutes <NUMBER>
 *
 * Return Value:
 * Text <STRING>
 *
 * Public: No
 */

params ["_mode", "_minutes"];

private _texts = ["STR_FF_Cbrn_supply_none", "STR_FF_Cbrn_supply_filter", "STR_FF_Cbrn_supply_air"];
format [localize (_texts select (["none", "filter", "air"] find _mode)), _minutes]
