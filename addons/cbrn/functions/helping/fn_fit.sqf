#include "..\..\script_component.hpp"
/*
 * Fits the chosen mask or filter, on the patient's machine.
 *
 * Arguments:
 * 0: The job, as FF_cbrn_fnc_help makes it <HASHMAP>
 *
 * Public: No
 */

params ["_job"];

private _patient = _job get "patient";
private _item = _job get "item";
private _isBorrowed = _job get "isBorrowed";
private _isMask = _job get "action" == "maskPatient";

// Much can happen during a round trip. A filter that runs out changes the mask's class, so that is judged later.
private _hasChanged = !alive _patient || !local _patient || {_isMask && goggles _patient != _job get "goggles"};
if (_hasChanged || {_isBorrowed && {!(_job get "isTaken")}}) exitWith {[_job, "failed"] call FF_cbrn_fnc_answerHelper};

if (!_isMask) exitWith {
    [_patient, ["replaceFilter", "refillFilter"] select _isBorrowed, [_item], {
        params ["_outcome", "_job"];
        [_job, _outcome getOrDefault ["hindrance", ""]] call FF_cbrn_fnc_answerHelper;
    }, _job] call FF_cbrn_fnc_handleGear;
};

// linkItem would destroy what is worn.
if (!_isBorrowed && {!([_patient, _item] call CBA_fnc_removeItem)}) exitWith {
    [_job, "noMaskItem"] call FF_cbrn_fnc_answerHelper;
};
private _glasses = goggles _patient;
_patient linkItem _item;
if (_glasses != "") then {[_patient, _glasses, true, true] call CBA_fnc_addItem};

if ("filter" in _job) then {
    private _filters = [_patient getVariable ["FF_horror_cbrnMaskMinutes", []]] call FF_main_fnc_toPairs;
    _patient setVariable ["FF_horror_cbrnMaskMinutes", createHashMapFromArray (_filters + [_job get "filter"]), true];
} else {
    [_patient, "connect"] call FF_cbrn_fnc_handleGear;
};
["FF_cbrn_gearHandled", [_patient, "maskPatient"]] call CBA_fnc_localEvent;
[_job, ""] call FF_cbrn_fnc_answerHelper;
