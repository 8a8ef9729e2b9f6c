#include "..\..\script_component.hpp"
/*
 * Describes the player of a unit as the ledger reads them. Server only.
 *
 * Arguments:
 * The player's unit, dead or alive <OBJECT>
 *
 * Return Value:
 * "uid", "name" and "position" <HASHMAP>
 *
 * Public: No
 */

#define USER_NAME 3
// `name` logs an error for a body that has left its group.
private _name = if (isNull group _this) then {getUserInfo getPlayerID _this param [USER_NAME, "?"]} else {name _this};
["uid", "name", "position"] createHashMapFromArray [getPlayerUID _this, _name, getPosASL _this]
