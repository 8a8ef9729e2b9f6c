// Shorthand for the scenes about munitions and helping. The players stand near [1000, 1000], 10 m above the sea.
#include "cbrn.inc.sqf"
#define GRENADE "FF_Horror_GasGrenade"
#define ON call rehearsal_fnc_on

test_fnc_zones = {[] call FF_cbrn_fnc_cbrnGetZones};
test_fnc_clear = {{[_x] call FF_cbrn_fnc_cbrnRemoveZone} forEach keys call test_fnc_zones};
test_fnc_expectWarned = {
    [FF_main_warnings select {_this in _x} isNotEqualTo [], format ["'%1' is in %2", _this, FF_main_warnings]] EXPECT;
};

// [player or unit, magazine, position, isAdvanced]
test_fnc_throw = {
    params ["_who", "_magazine"];
    private _unit = if (_who isEqualType 0) then {_who call test_fnc_unit} else {_who};
    [_unit, _magazine] remoteExecCall ["addMagazine", _unit];
    sleep 0.5;
    [_this call rehearsal_fnc_throw, "there is a " + _magazine + " to throw"] EXPECT;
};

// Returns the only zone, and removes it.
test_fnc_expectCloud = {
    params ["_position", "_text", ["_tolerance", 2]];
    private _zones = values call test_fnc_zones;
    [count _zones, 1, _text + " makes one cloud"] EQUAL;
    private _zone = _zones param [0, createHashMapFromArray [["position", [0, 0, 0]]]];
    [(_zone get "position") distance2D _position, 0, _tolerance, _text + " makes it where it lands"] NEAR;
    call test_fnc_clear;
    _zone
};
