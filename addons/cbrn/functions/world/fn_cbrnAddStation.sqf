#include "..\..\script_component.hpp"
/*
 * Makes an object a station for every player, or changes its kind. Server only.
 *
 * Arguments:
 * 0: Object <OBJECT>
 * 1: "refill", "decontamination" or "both" (default) <STRING>
 *
 * Return Value:
 * Was added; otherwise a warning says why not <BOOL>
 *
 * Example:
 * [shower, "decontamination"] call FF_cbrn_fnc_cbrnAddStation
 *
 * Public: Yes
 */

params [["_object", objNull, [objNull]], ["_kind", "both", [""]]];

if !("station" call FF_cbrn_fnc_mayShare) exitWith {false};
private _actions = [["refill"], ["decontaminate"], ["refill", "decontaminate"]] param [["refill", "decontamination", "both"] find toLower _kind, []];
if (isNull _object || _actions isEqualTo []) exitWith {
    [WARN_BAD_VALUE, "cbrnAddStation", format ["expected an object and ""refill"", ""decontamination"" or ""both"", got %1", _this]] call FF_main_fnc_warn;
    false
};

if (isNil {_object getVariable "FF_cbrn_stationKey"}) then {
    _object setVariable ["FF_cbrn_stationKey", _object call BIS_fnc_netId];
    _object addEventHandler ["Deleted", {[_this select 0] call FF_cbrn_fnc_cbrnRemoveStation}];
};
["station", _object getVariable "FF_cbrn_stationKey", [_object, _actions]] call FF_cbrn_fnc_share;
true
