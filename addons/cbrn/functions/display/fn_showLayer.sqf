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

private _shown = STATE get "layers";
private _layer = "FF_cbrn_layer_" + _class;
if (!_isShown) exitWith {
    if (_class in _shown) then {_layer cutText ["", "PLAIN"]};
    STATE set ["layers", _shown - [_class]];
    displayNull
};
if (_shown pushBackUnique _class >= 0 || {isNull (uiNamespace getVariable [_class, displayNull])}) then {
    _layer cutRsc [_class, "PLAIN", 1, false];
};
uiNamespace getVariable [_class, displayNull]
