#include "..\..\script_component.hpp"
/*
 * Gives a player's name. `name` logs an error for a body that has left its group. Server only.
 *
 * Arguments:
 * The player's unit <OBJECT>
 *
 * Return Value:
 * Name <STRING>
 *
 * Public: No
 */

#define USER_NAME 3
if (isNull group _this) then {getUserInfo getPlayerID _this param [USER_NAME, "?"]} else {name _this}
