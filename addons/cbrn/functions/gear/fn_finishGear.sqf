#include "..\..\script_component.hpp"
/*
 * Writes the outcome of an action to its unit, and goes on to the next.
 *
 * Arguments:
 * 0: Outcome <HASHMAP>
 * 1: The pack that was worn <OBJECT>
 *
 * Public: No
 */

params ["_outcome", "_pack"];

private _queue = STATE get "gearQueue";
(_queue param [0]) params ["_unit", "_action", "", "_callback", "_argument", "_result"];

if (_action != "inspect" && !alive _unit) then {_outcome set ["hindrance", "failed"]};
if ("consumed" in _outcome && alive _unit) then {
    private _filter = configName ((_outcome get "consumed") call CBA_fnc_getItemConfig);
    if !([_unit, _filter] call CBA_fnc_removeItem) exitWith {_outcome set ["hindrance", "noFilterItem"]};
    private _spent = SETTINGS get "spentFilterClass";
    if (_spent != "") then {[_unit, _spent] call FF_cbrn_fnc_cbrnGiveItem};
};

private _isDone = !("hindrance" in _outcome);
private _hasChanged = _isDone && _action != "inspect";
if (_hasChanged) then {
    _unit setVariable ["FF_horror_cbrnMaskMinutes", _outcome get "filters"];
    if ("model" in _outcome) then {[_unit, _outcome get "model"] call FF_cbrn_fnc_showModel};
    if ("air" in _outcome) then {_pack setVariable ["FF_horror_cbrnMinutes", _outcome get "air"]};
    if ("connected" in _outcome && {_pack isEqualTo backpackContainer _unit}) then {
        [_unit, _outcome get "connected"] call FF_cbrn_fnc_setConnected;
    };
    [_unit] call FF_cbrn_fnc_publish;
    if (_unit == player) then {call FF_cbrn_fnc_describePlayer};
};
_result set [0, _isDone];

// A mission's code comes last, since it may start another action.
_queue deleteAt 0;
if (_queue isNotEqualTo []) then {call FF_cbrn_fnc_askGear};
if (_hasChanged) then {["FF_cbrn_gearHandled", [_unit, _action]] call CBA_fnc_localEvent};
[_outcome, _argument] call _callback;
