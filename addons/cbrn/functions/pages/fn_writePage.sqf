#include "..\..\script_component.hpp"
/*
 * Makes a page of the first areas of a list. It ends after an area whose own hash says so, one in 64. So
 * equal lists give equal pages on every machine, and an insertion or a deletion changes few of them.
 *
 * Arguments:
 * 0: Areas, as the mission wrote them <ARRAY>
 *
 * Return Value:
 * "name", "text", a copy of its "areas", "isClosed", and "followed": [object or marker, slot, reach] for
 * each area that follows one <HASHMAP>
 *
 * Public: No
 */

params ["_areas"];

private _entries = [];
private _targets = [];
private _followed = [];
private _isClosed = false;
{
    private _slot = count _targets;
    private _encoded = [_x, _targets] call FF_main_fnc_encode;
    ([_x] call FF_cbrn_fnc_measureArea) params ["_ground", "_reach", "_target"];
    if (!isNil "_target") then {
        // What it follows is elsewhere on each machine by now, and must not change the page's text.
        _ground = 0;
        _followed pushBack [_target, _slot + (_targets select [_slot] find _target), _reach];
        if (hasInterface && _target isEqualType "" && {markerShape _target == ""}) then {
            private _text = format ["there is no marker ""%1"" for an area to follow", _target];
            [WARN_MISSING, "FF_cbrn_config", _text] call FF_main_fnc_warn;
        };
    };
    _entries pushBack [_encoded, _ground];
    _isClosed = count _entries == CBRN_LARGEST_PAGE
        || {count _entries >= CBRN_SMALLEST_PAGE && {hashValue toJSON [_encoded] select [4, 1] isEqualTo "A"}};
    if (_isClosed) exitWith {};
} forEach _areas;

private _text = toJSON _entries;
createHashMapFromArray [
    ["name", hashValue _text],
    ["text", _text],
    ["areas", +(_areas select [0, count _entries])],
    ["followed", _followed],
    ["isClosed", _isClosed]
]
