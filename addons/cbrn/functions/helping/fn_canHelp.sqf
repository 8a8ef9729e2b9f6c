#include "..\..\script_component.hpp"
/*
 * Says whether a menu offers an action on another unit. A menu cannot wait for the extension, which judges later.
 *
 * Arguments:
 * 0: Patient <OBJECT>
 * 1: Helper <OBJECT>
 * 2: "maskPatient", "replaceFilter" or "inspect" <STRING>
 *
 * Return Value:
 * Is on offer <BOOL>
 *
 * Public: No
 */

params ["_patient", "_helper", "_action"];

if (!alive _patient || _patient == _helper || {!(STATE get "isWanted")}) exitWith {false};
private _isWilling = [side group _helper, side group _patient] call BIS_fnc_sideIsFriendly
    || {captive _patient || lifeState _patient == "INCAPACITATED"}
    || {_patient getVariable ["ACE_isUnconscious", false] isEqualTo true};
if (!_isWilling) exitWith {false};

private _settings = SETTINGS;
private _toNames = {flatten _this select {_x isEqualType ""} apply {toLower _x}};
private _filterMasks = [_settings get "maskModels", _settings get "maskClasses"] call _toNames;
private _masks = _filterMasks + ((_settings get "hoseMaskClasses") call _toNames);
private _isCarried = {_this findAny ([items _patient, items _helper] call _toNames) >= 0};

private _worn = toLower goggles _patient;
switch (_action) do {
    case "maskPatient": {!(_worn in _masks) && {_masks call _isCarried}};
    case "replaceFilter": {_worn in _filterMasks && {(_settings get "filterClasses") call _toNames call _isCarried}};
    default {_worn in _masks};
}
