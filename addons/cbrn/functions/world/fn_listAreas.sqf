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

createHashMapFromArray (values (FF_cbrn_shared get _this) apply {
    private _definition = +(_x select 2);
    if (count _x > 4) then {_definition set ["position", _x select 4]};
    [_x select 3, _definition]
})
