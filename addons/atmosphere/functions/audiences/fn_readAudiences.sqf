#include "..\..\script_component.hpp"
/*
 * Asks the extension for every audience as of the last step. Server only.
 *
 * Return Value:
 * Its views, in the order of their ids; none while the director is off <ARRAY>
 *
 * Public: No
 */

private _views = [];
// A scheduled caller must not be overtaken by a step between two pages.
isNil {
    private _state = STATE;
    private _revision = 0;
    private _byId = createHashMap;
    while {_state get "isRunning"} do {
        private _page = [_state get "channel", "director.audiences", _revision] call FF_main_fnc_ask;
        if (isNil "_page") exitWith {};
        {_byId set [_x get "id", _x]} forEach (_page get "audiences");
        private _ids = _page get "ids";
        if (count _byId == count _ids || _page get "revision" <= _revision) exitWith {
            _views = (_ids arrayIntersect keys _byId) apply {_byId get _x};
        };
        _revision = _page get "revision";
    };
};
_views
