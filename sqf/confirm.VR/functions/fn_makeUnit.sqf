// Makes a unit in a group of its own, which is deleted when the running probe ends.

params [["_class", "B_Soldier_F"], ["_side", west], ["_offset", [0, 0, 0]]];

private _unit = createGroup [_side, true] createUnit [_class, CONFIRM_yard vectorAdd _offset, [], 0, "CAN_COLLIDE"];
CONFIRM_litter pushBack _unit;
_unit
