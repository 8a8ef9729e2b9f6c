#include "..\..\script_component.hpp"
/*
 * Settles what the helper gave, and tells them how it went.
 *
 * Arguments:
 * 0: The job, as FF_cbrn_fnc_help makes it <HASHMAP>
 * 1: Why nothing was done, or "" <STRING>
 *
 * Public: No
 */

params ["_job", "_hindrance"];

private _helper = _job get "helper";
private _wasTaken = _job getOrDefault ["isTaken", false];
if (_hindrance != "") exitWith {
    if (_wasTaken) then {[_helper, _job get "item", true, true] call CBA_fnc_addItem};
    hintSilent (switch (_hindrance) do {
        case "busy": {localize "STR_FF_Cbrn_helpHindrance_busy"};
        case "alreadyMasked": {localize "STR_FF_Cbrn_helpHindrance_alreadyMasked"};
        case "noMaskItem": {localize "STR_FF_Cbrn_helpHindrance_noMaskItem"};
        case "noFilterItem": {localize "STR_FF_Cbrn_helpHindrance_noFilterItem"};
        case "noFilterMask": {localize "STR_FF_Cbrn_helpHindrance_noFilterMask"};
        case "filterFull": {localize "STR_FF_Cbrn_helpHindrance_filterFull"};
        default {"failed" call FF_cbrn_fnc_nameHindrance};
    });
};

private _name = name (_job get "patient");
switch (_job get "action") do {
    case "inspect": {
        private _protection = _job get "protection";
        private _supply = [_protection get "mode", ceil (_protection get "minutes")] call FF_cbrn_fnc_nameSupply;
        hintSilent format ["%1: %2", _name, _supply];
    };
    case "replaceFilter": {
        private _spent = SETTINGS get "spentFilterClass";
        if (_wasTaken && _spent != "") then {[_helper, _spent] call FF_cbrn_fnc_cbrnGiveItem};
        hintSilent localize "STR_FF_Cbrn_done_replaceFilter";
    };
    case "maskPatient": {
        if (_wasTaken && "filter" in _job) then {[_helper, _job get "filter" param [0]] call FF_cbrn_fnc_forgetMask};
        hintSilent format [localize "STR_FF_Cbrn_done_maskPatient", _name];
    };
};
