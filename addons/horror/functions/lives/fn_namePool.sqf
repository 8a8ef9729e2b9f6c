#include "..\..\script_component.hpp"
/*
 * Names the stock of lives that a player, a group or a side has of its own.
 *
 * Arguments:
 * Its holder <OBJECT, GROUP, SIDE>
 *
 * Return Value:
 * "id", and for a group "callsign", by which the ledger knows one that the game has made anew <HASHMAP>
 *
 * Public: No
 */

["id", "callsign"] createHashMapFromArray (switch (typeName _this) do {
    case "GROUP": {["group " + netId _this, format ["%1 %2", side _this, groupId _this]]};
    case "SIDE": {[format ["side %1", _this], ""]};
    default {["player " + getPlayerUID _this, ""]};
})
