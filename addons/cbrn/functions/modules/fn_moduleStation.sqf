#include "..\..\script_component.hpp"
/*
 * The refill and decontamination station module.
 *
 * Arguments:
 * 0: Module <OBJECT>
 * 2: Its triggers are on <BOOL>
 *
 * Public: No
 */

[_this, {
    private _objects = _this call FF_main_fnc_syncedObjects;
    if (_objects isEqualTo []) then {
        [WARN_SETUP, _this, "synchronise it with the object that players are to use"] call FF_main_fnc_warnOfModule;
    };
    private _attribute = ["services", "choice", ["both", "refill", "decontamination", "kit"]];
    private _services = [[_this, _attribute] call FF_main_fnc_readAttribute] param [0, "both"];
    ["cbrn"] call FF_main_fnc_askFor;
    _objects select {[_x, _services] call FF_cbrn_fnc_cbrnAddStation}
}, FF_cbrn_fnc_cbrnRemoveStation] call FF_main_fnc_switchModule;
