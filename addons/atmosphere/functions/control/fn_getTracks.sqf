#include "..\..\script_component.hpp"
/*
 * Lists the catalog, on any machine. It is empty until the director has started.
 *
 * Return Value:
 * HashMaps of key, class, name, duration, moods (the pools that hold it) and isPresent (on this machine) <ARRAY>
 *
 * Example:
 * (call FFATM_fnc_getTracks) apply {_x get "key"}
 *
 * Public: Yes
 */

call FF_main_fnc_waitForStore;
(+(("director" call FF_main_fnc_getShared) getOrDefault ["catalog", []])) apply {
    private _config = (_x get "class") call FFATM_fnc_musicConfig;
    private _name = getText (_config >> "name");
    _x insert [["name", [_name, _x get "key"] select (_name == "")], ["isPresent", isClass _config]];
    _x
}
