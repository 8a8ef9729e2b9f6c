#include "..\..\script_component.hpp"
/*
 * Copies the added areas of one kind, as a mission would write them.
 *
 * Arguments:
 * "zone" or "safeArea" <STRING>
 *
 * Return Value:
 * Definitions by id <HASHMAP>
 *
 * Public: No
 */

createHashMapFromArray (values (_this call FF_main_fnc_getShared) apply {
    private _area = +(_x get "area");
    if ("target" in _x) then {_area set ["position", _x get "target"]};
    [_x get "id", _area]
})
