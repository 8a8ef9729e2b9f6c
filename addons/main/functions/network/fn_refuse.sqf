#include "..\..\script_component.hpp"
/*
 * Warns that the running call is refused, and tells the client who asked for it, if one did.
 *
 * Arguments:
 * 0: The function that refuses <STRING>
 * 1: Why, and what to do about it <STRING>
 *
 * Public: No
 */

params ["_path", "_text"];

// Each text is logged and sent once for a sender, however often they ask.
private _sender = call FF_main_fnc_sender;
private _count = count (STATE get "warnings");
[WARN_REFUSED, _path, _text] call FF_main_fnc_warn;
if (isServer && _sender > SERVER_ID && {count (STATE get "warnings") > _count}) then {
    [[WARN_REFUSED, _path, _text, true], "FF_main_fnc_warn", _sender] call FF_main_fnc_toMachine;
};
