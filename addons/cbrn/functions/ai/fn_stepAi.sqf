#include "..\..\script_component.hpp"
/*
 * Steps some AI in this frame, and leaves the others for the next.
 *
 * Arguments:
 * 0: Units <ARRAY>
 * 1: The seconds since their last step <NUMBER>
 *
 * Public: No
 */

params ["_waiting", "_seconds"];

private _hasCallback = "zombieProfile" in ("director" call FF_main_fnc_getSettings);
private _units = (_waiting select [0, CBRN_MOST_STEPPED]) select {!([_x, _hasCallback] call FF_cbrn_fnc_isSpared)};
_waiting deleteRange [0, CBRN_MOST_STEPPED];
STATE set ["isSteppingAi", _waiting isNotEqualTo []];
if (_waiting isNotEqualTo []) then {[FF_cbrn_fnc_stepAi, _this] call CBA_fnc_execNextFrame};
if (_units isEqualTo []) exitWith {};

private _descriptions = _units apply {
    private _place = [_x, eyePos _x] call FF_cbrn_fnc_describePlace;
    ["unit", "place"] createHashMapFromArray [_x call FF_cbrn_fnc_describe, _place]
};
["cbrn.stepAi", ["seconds", "units"] createHashMapFromArray [_seconds, _descriptions], {
    params ["_outcomes", "_units"];

    // The server keeps their state, and the machine that owns a unit harms it.
    private _affected = STATE get "affectedAi";
    private _byOwner = createHashMap;
    {
        private _unit = _units select _forEachIndex;
        {_unit setVariable [_x, _y]} forEach (_x get "variables");
        if (_x get "isAffected") then {_affected pushBack _unit};
        if (_x get "effects" isEqualTo []) then {continue};
        (_byOwner getOrDefault [owner _unit, [], true]) pushBack [_unit, _x get "effects"];
    } forEach _outcomes;

    private _keys = ["damageAmount", "damageType"];
    private _settings = _keys createHashMapFromArray (_keys apply {STATE get "settings" get _x});
    {[[_y, _settings], "FF_cbrn_fnc_harmAi", _x] call FF_main_fnc_toMachine} forEach _byOwner;
}, _units, {(STATE get "affectedAi") append _this}, true] call FF_cbrn_fnc_ask;
