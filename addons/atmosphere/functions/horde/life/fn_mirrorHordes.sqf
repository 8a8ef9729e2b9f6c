#include "..\..\..\script_hordes.hpp"
/*
 * Gives what a lost session needs to go on with the hordes.
 *
 * Return Value:
 * The mirror <HASHMAP>
 *
 * Public: No
 */

private _corpses = [];
{
    if (!alive _y) then {_corpses pushBack [_x, getPosASL _y]};
} forEach (HORDES get "objects");
["records", "corpses"] createHashMapFromArray [values (HORDES get "living") apply {_x get "record"}, _corpses]
