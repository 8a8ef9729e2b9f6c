#include "..\..\script_component.hpp"
/*
 * Takes a helper's request on the patient's machine, and has the extension choose the item.
 *
 * Arguments:
 * 0: The job, as FF_cbrn_fnc_help makes it <HASHMAP>
 *
 * Public: No
 */

// A helper whose machine never answers keeps others away no longer.
#define LONGEST_JOB 10

params ["_job"];

private _patient = _job get "patient";
private _action = _job get "action";
if (!alive _patient || !local _patient) exitWith {[_job, "failed"] call FF_cbrn_fnc_answerHelper};

if (_action == "inspect") exitWith {
    [_patient, "inspect", [], {
        params ["_outcome", "_job"];
        _job set ["protection", _outcome get "protection"];
        [_job, _outcome getOrDefault ["hindrance", ""]] call FF_cbrn_fnc_answerHelper;
    }, _job] call FF_cbrn_fnc_handleGear;
};

private _lock = "FF_cbrn_busyUntil_" + _action;
if (CBA_missionTime < _patient getVariable [_lock, 0]) exitWith {[_job, "busy"] call FF_cbrn_fnc_answerHelper};
_patient setVariable [_lock, CBA_missionTime + LONGEST_JOB];
_job insert [["lock", _lock], ["goggles", goggles _patient]];

private _items = items _patient;
private _body = ["action", "patient", "patientItems", "helperItems", "helperFilters"] createHashMapFromArray [
    _action, _patient call FF_cbrn_fnc_describe, _items arrayIntersect _items,
    _job deleteAt "items", _job get "filters"
];
[STATE get "channel", "cbrn.chooseHelp", _body, {
    params ["_help", "_job"];
    if ("hindrance" in _help) exitWith {[_job, _help get "hindrance"] call FF_cbrn_fnc_answerHelper};

    _job merge (_help get "fitting");
    if !(_job get "isBorrowed") exitWith {[_job] call FF_cbrn_fnc_fit};
    ["FF_cbrn_helpNeedsItem", [_job], _job get "helper"] call CBA_fnc_targetEvent;
}, _job, {
    params ["", "_job"];
    [_job, "failed"] call FF_cbrn_fnc_answerHelper;
}, true] call FF_main_fnc_request;
