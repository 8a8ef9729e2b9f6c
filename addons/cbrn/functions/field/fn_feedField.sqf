#include "..\..\script_component.hpp"
/*
 * Tells this machine's library of changed areas or a changed wind.
 *
 * Arguments:
 * 0: [kind, key, entry] for each area, with no entry for one that is removed <ARRAY>
 * 1: Further fields of the request, as pairs <ARRAY>
 *
 * Return Value:
 * The field is complete; nil if the request failed <BOOL>
 *
 * Public: No
 */

params ["_entries", ["_details", []]];

private _changes = _entries apply {
    _x params ["_kind", "_key", ["_entry", createHashMap]];
    private _change = ["kind", "key"] createHashMapFromArray [_kind, _key];
    _change merge _entry;
    _change
};
private _body = createHashMapFromArray (_details + [["changes", _changes]]);
[STATE get "channel", "cbrn.changeField", _body] call FF_main_fnc_ask
