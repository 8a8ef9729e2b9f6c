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

(missionNamespace getVariable ["FFATM_catalog", []]) apply {
    _x params ["_key", "_class", "_duration", "_moods"];
    private _config = _class call FFATM_fnc_musicConfig;
    private _name = getText (_config >> "name");
    ["key", "class", "name", "duration", "moods", "isPresent"] createHashMapFromArray [_key, _class, [_name, _key] select (_name == ""), _duration, +_moods, isClass _config]
}
