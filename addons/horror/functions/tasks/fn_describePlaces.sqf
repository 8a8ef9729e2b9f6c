#include "..\..\script_component.hpp"
/*
 * Describes the places that are nearest to the orb, as the extension reads them.
 *
 * Arguments:
 * 0: [object or position, is exact] for each <ARRAY>
 * 1: The orb's position ASL <ARRAY>
 *
 * Return Value:
 * Candidates <ARRAY>
 *
 * Public: No
 */

params ["_places", "_orb"];

private _ranks = [];
{
    _x params ["_place"];
    private _position = [_place] call FF_horror_fnc_toPosition;
    if (_position isNotEqualTo []) then {_ranks pushBack [_position vectorDistance _orb, _forEachIndex, _position]};
    // A deleted object is no mistake.
    if (_position isNotEqualTo [] || {_place isEqualType objNull}) then {continue};
    private _text = "findDestinations returned something that is neither an object nor a position, which is left out";
    [WARN_CALLBACK, "soul", _text] call FF_main_fnc_warn;
} forEach _places;
_ranks sort true;

(_ranks select [0, SOUL_CANDIDATES]) apply {
    _x params ["", "_index", "_position"];
    (_places select _index) params ["_place", "_isExact"];
    private _candidate = ["position", "isExact"] createHashMapFromArray [_position, _isExact];
    if (_place isEqualType objNull && {!isNull _place}) then {
        (boundingBoxReal _place) params ["_min", "_max"];
        private _bounds = [getPosWorld _place, getDir _place, _min, _max];
        _candidate set ["bounds", ["origin", "heading", "min", "max"] createHashMapFromArray _bounds];
    };
    _candidate
}
