#include "..\..\script_component.hpp"
/*
 * Names the stock of lives that a player draws on, on any machine.
 *
 * Arguments:
 * The player's unit or body <OBJECT>
 *
 * Return Value:
 * What FF_horror_fnc_namePool gives <HASHMAP>
 *
 * Public: No
 */

// A body soon leaves its group, and has no UID once the player has another unit.
private _soul = ("souls" call FF_main_fnc_getShared) get (_this call FF_horror_fnc_findSoul);
if (!isNil "_soul") exitWith {_soul get "pool"};

private _holder = switch (call FF_horror_fnc_getRules get "livesScope") do {
    case "group": {group _this};
    case "side": {side group _this};
    default {_this};
};
_holder call FF_horror_fnc_namePool
