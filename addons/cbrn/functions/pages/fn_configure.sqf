#include "..\..\script_component.hpp"
/*
 * Takes up settings that have just been merged, and cuts the config's areas into pages.
 *
 * Arguments:
 * 0: Effective settings <HASHMAP>
 *
 * Return Value:
 * What the library gets in place of the areas <HASHMAP>
 *
 * Public: No
 */

params ["_settings"];

private _state = STATE;
private _oldNames = keys (call FF_cbrn_fnc_getTexts);
private _standIns = createHashMapFromArray ([[ZONES, "zones"], [SAFE_AREAS, "safeAreas"]] apply {
    _x params ["_kind", "_key"];
    private _areas = _settings get _key;
    private _oldPages = _state get "pages" getOrDefault [_kind, []];
    private _pages = [_areas select [0, CBRN_MOST_AREAS], _oldPages] call FF_cbrn_fnc_cutPages;
    (_state get "pages") set [_kind, _pages];
    [toLower _key, ["$pages", "count"] createHashMapFromArray [_pages apply {_x get "name"}, count _areas]]
});

// The server is likely to have the same new pages. Told now, it has them ready before they are named.
private _newNames = keys (call FF_cbrn_fnc_getTexts) - _oldNames;
if (_newNames isNotEqualTo []) then {
    _state set ["newestPages", _newNames];
    if (!isServer && !HAS_LIBRARY) then {[[], "FF_cbrn_fnc_prepareField"] call FF_main_fnc_toServer};
};

_state insert [["settings", _settings], ["isListed", false]];
call FF_cbrn_fnc_chooseSensors;
if (isServer && {_state get "section" get "isAsked"}) then {[FF_cbrn_fnc_shareAmmo] call CBA_fnc_execNextFrame};
if (_state get "handler" != STOPPED) then {[_settings] call FF_cbrn_fnc_schedule};
_standIns
