#include "..\..\script_component.hpp"
/*
 * Looks up the lengths that the extension asks for, and shares the catalog that it makes of them.
 *
 * Public: No
 */

private _channel = STATE get "channel";
private _classes = [_channel, "director.measure", []] call FF_main_fnc_ask;
while {!isNil "_classes" && {_classes isNotEqualTo []}} do {
    private _lengths = _classes apply {[_x, getNumber ((_x call FFATM_fnc_musicConfig) >> "duration")]};
    _classes = [_channel, "director.measure", _lengths] call FF_main_fnc_ask;
};

// The catalog comes in pages, of which the last is empty.
private _catalog = [];
while {true} do {
    private _page = [_channel, "director.list", count _catalog] call FF_main_fnc_ask;
    if (isNil "_page") exitWith {[_channel, true] call FF_main_fnc_raiseEpoch};
    if (_page isEqualTo []) exitWith {["director", "catalog", _catalog] call FF_main_fnc_share};
    _catalog append _page;
};
