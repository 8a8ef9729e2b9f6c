#include "..\..\..\script_hordes.hpp"
/*
 * Tells the players' sensors which groups add no threat yet.
 *
 * Public: No
 */

private _hordes = values (HORDES get "living") + [HORDES get "spawning"];
private _unnoticed = _hordes select {"record" in _x && {_x get "record" get "isUnnoticed"}};
["director", "unnoticedGroups", (_unnoticed apply {_x get "group"}) - [grpNull]] call FF_main_fnc_share;
