#include "..\..\script_component.hpp"
/*
 * Writes the outcome of an action to its unit, and goes on to the next.
 *
 * Arguments:
 * 0: Outcome <HASHMAP>
 * 1: [the pack that was worn] <ARRAY>
 *
 * Public: No
 */

params ["_outcome", "_arguments"];
_arguments params ["_pack"];
(FF_cbrn_gearQueue select 0) params ["_unit", "_action", "", "_callback", "_argument", "_result"];

if (_action != "inspect" && !alive _unit) then {_outcome set ["hindrance", "dead"]};
if ("consumed" in _outcome && alive _unit) then {
    private _filter = configName ((_outcome get "consumed") call CBA_fnc_getItemConfig);
    if !([_unit, _filter] call CBA_fnc_removeItem) exitWith {_outcome set ["hindrance", "noFilterItem"]};
    private _spent = ("cbrn" call FF_main_fnc_getSettings) get "spentFilterClass";
    if (_spent != "") then {[_unit, _spent] call FF_cbrn_fnc_cbrnGiveItem};
};

private _isDone = !("hindrance" in _outcome);
private _hasChanged = _isDone && _action != "inspect";
if (_hasChanged) then {
    if ("filter" in _outcome) then {[_unit, _outcome get "filter"] call FF_cbrn_fnc_setFilter};
    if ("model" in _outcome) then {[_unit, _outcome get "model"] call FF_cbrn_fnc_showModel};
    if ("air" in _outcome) then {_pack setVariable ["FF_horror_cbrnMinutes", _outcome get "air"]};
    if ("connected" in _outcome) then {[_unit, _outcome get "connected", _pack] call FF_cbrn_fnc_setConnected};
    _unit call FF_cbrn_fnc_publish;
    if (_unit == player) then {_unit call FF_cbrn_fnc_trackPack};
};
_result set [0, _isDone];

// A mission's code comes last, since it may start another action.
FF_cbrn_gearQueue deleteAt 0;
if (FF_cbrn_gearQueue isNotEqualTo []) then {call FF_cbrn_fnc_askGear};
if (_hasChanged) then {["FF_cbrn_gearHandled", [_unit, _action]] call CBA_fnc_localEvent};
[_outcome, _argument] call _callback;
