#include "..\..\script_component.hpp"
/*
 * Finds out whether this machine has a usable library, and empties it: it outlives a mission and is
 * not in a save. The server tells everyone what it found.
 *
 * Public: No
 */

// What the game returns for a library that did not load is not documented: it may be "" or nil.
private _version = [LIBRARY callExtension ["version", []]] param [0, []];
_version = flatten [_version] param [0, ""];

private _hasLibrary = _version isEqualTo VERSION_TEXT;
STATE insert [["libraryVersion", _version], ["hasLibrary", _hasLibrary]];
if (_hasLibrary) then {LIBRARY callExtension ["reset", ["{""body"":true}"]]};
if (isServer) then {["server", "hasLibrary", _hasLibrary] call FF_main_fnc_share};
