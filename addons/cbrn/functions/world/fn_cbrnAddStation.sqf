#include "..\..\script_component.hpp"
/*
 * Makes an object a station for every player, or changes its kind. Server only.
 *
 * Arguments:
 * 0: Object <OBJECT>
 * 1: "refill", "decontamination", "both" (default), or "kit" for gear <STRING>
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

if !(STATIONS call FF_cbrn_fnc_mayShare) exitWith {false};
private _actionsByKind = createHashMapFromArray [
    ["refill", ["refill"]],
    ["decontamination", ["decontaminate"]],
    ["both", ["refill", "decontaminate"]],
    ["kit", ["takeKit"]]
];
if (isNull _object || {!(toLower _kind in _actionsByKind)}) exitWith {
    private _kinds = """refill"", ""decontamination"", ""both"" or ""kit""";
    private _text = format ["expected an object and %1, got %2", _kinds, _this];
    [WARN_BAD_VALUE, "cbrnAddStation", _text] call FF_main_fnc_warn;
    false
};

private _key = toLower (_object call BIS_fnc_netId);
if !(_key in (STATIONS call FF_main_fnc_getShared)) then {
    _object addEventHandler ["Deleted", {call FF_cbrn_fnc_cbrnRemoveStation}];
};
[STATIONS, _key, [_object, _actionsByKind get toLower _kind]] call FF_main_fnc_share;
true
