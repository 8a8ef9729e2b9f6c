#include "..\..\script_component.hpp"
/*
 * Finds out whether this machine has a usable library, and empties it: it outlives a mission and is
 * not in a save. The server tells everyone what it found.
 *
 * Public: No
 */

FF_main_libraryVersion = (LIBRARY callExtension ["version", []]) select 0;
FF_main_hasLibrary = FF_main_libraryVersion == VERSION_TEXT;
if (FF_main_hasLibrary) then {
    LIBRARY callExtension ["reset", ["{""body"":true}"]];
};
if (isServer) then {
    missionNamespace setVariable ["FF_main_serverHasLibrary", FF_main_hasLibrary, true];
};
