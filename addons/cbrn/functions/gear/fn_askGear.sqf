#include "..\..\script_component.hpp"
/*
 * Sends the action whose turn it is.
 *
 * Public: No
 */

(FF_cbrn_gearQueue select 0) params ["_unit", "_action", "_items"];

"cbrn" call FF_main_fnc_getSettings;
[FF_cbrn_channel, "cbrn.handleGear", [_action, _unit call FF_cbrn_fnc_describe, _items], FF_cbrn_fnc_finishGear, [backpackContainer _unit], {
    private _none = ["mode", "minutes", "suit"] createHashMapFromArray ["none", 0, false];
    [["protection", "hindrance"] createHashMapFromArray [_none, "failed"], [objNull]] call FF_cbrn_fnc_finishGear;
}, true] call FF_main_fnc_request;
