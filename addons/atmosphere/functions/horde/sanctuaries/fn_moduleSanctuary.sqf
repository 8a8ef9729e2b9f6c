#include "..\..\..\script_hordes.hpp"
/*
 * The sanctuary module.
 *
 * Arguments:
 * 0: Module <OBJECT>
 * 2: Its triggers are on <BOOL>
 *
 * Public: No
 */

[_this, {
    private _pairs = [["area", _this getVariable ["objectArea", []]]];
    [_this, _pairs, FFATM_fnc_addSanctuary] call FF_main_fnc_addModuleAreas
}, FFATM_fnc_removeSanctuary] call FF_main_fnc_switchModule;
