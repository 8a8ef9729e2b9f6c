#include "..\..\script_component.hpp"
/*
 * Finds the soul of a body. Server only.
 *
 * Arguments:
 * 0: The body's network id <STRING>
 *
 * Return Value:
 * Its record; empty if it has none <HASHMAP>
 *
 * Public: No
 */

params ["_id"];

private _records = values FF_horror_records;
_records param [_records findIf {_x get "id" == _id}, createHashMap]
