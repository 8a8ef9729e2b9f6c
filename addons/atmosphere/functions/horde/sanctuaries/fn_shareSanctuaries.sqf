#include "..\..\..\script_hordes.hpp"
/*
 * Puts sanctuaries that the extension has accepted into force, and warns of those that shelter nobody.
 *
 * Arguments:
 * 0: Their key in the store <STRING, NUMBER>
 * 1: The sanctuaries <ARRAY>
 * 2: The objects and markers that they name by slot <ARRAY>
 *
 * Public: No
 */

params ["_key", "_sanctuaries", "_slots"];

{
    if ("slot" in _x) then {_x set ["position", _slots select (_x deleteAt "slot")]};
    private _position = _x get "position";
    _x get "area" params ["", "", "", "", "_height"];

    if (_position isEqualType "" && {markerShape _position == ""}) then {
        [WARN_MISSING, _x get "path", format ["there is no marker ""%1""", _position]] call FF_main_fnc_warn;
    };
    if (_position isEqualType [] && {_height > 0 && ASLToATL _position select 2 < -_height}) then {
        [WARN_SETUP, _x get "path", "it lies wholly under the ground; positions are ASL"] call FF_main_fnc_warn;
    };
} forEach _sanctuaries;

if (_sanctuaries isEqualTo []) exitWith {["sanctuaries", _key] call FF_main_fnc_share};
["sanctuaries", _key, _sanctuaries] call FF_main_fnc_share;
