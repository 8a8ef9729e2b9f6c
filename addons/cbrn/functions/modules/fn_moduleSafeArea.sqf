#include "..\..\script_component.hpp"
/*
 * The safe area module.
 *
 * Arguments:
 * 0: Module <OBJECT>
 * 2: Its triggers are on <BOOL>
 *
 * Public: No
 */

["cbrn"] call FF_main_fnc_askFor;
[_this, {
    private _pairs = [["area", _this getVariable ["objectArea", []]]];
    [_this, _pairs, FF_cbrn_fnc_cbrnAddSafeArea] call FF_main_fnc_addModuleAreas
}, FF_cbrn_fnc_cbrnRemoveSafeArea] call FF_main_fnc_switchModule;
