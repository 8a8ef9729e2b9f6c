#include "..\..\script_component.hpp"
/*
 * Opens or closes a display on a layer of its own.
 *
 * Arguments:
 * 0: Class in RscTitles, which is also its variable in uiNamespace <STRING>
 * 1: Is shown <BOOL>
 *
 * Return Value:
 * The display, or displayNull <DISPLAY>
 *
 * Public: No
 */

params ["_class", "_isShown"];

private _layer = "FF_cbrn_layer_" + _class;
if (!_isShown) exitWith {
    if (_class in FF_cbrn_layers) then {_layer cutText ["", "PLAIN"]};
    FF_cbrn_layers = FF_cbrn_layers - [_class];
    displayNull
};
if (FF_cbrn_layers pushBackUnique _class >= 0 || {isNull (uiNamespace getVariable [_class, displayNull])}) then {
    _layer cutRsc [_class, "PLAIN", 1, false];
};
uiNamespace getVariable [_class, displayNull]
