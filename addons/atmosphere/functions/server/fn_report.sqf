#include "..\..\script_component.hpp"
/*
 * Takes a player's report on the server. The extension judges it at the next step, and counts each
 * rejection by reason.
 *
 * Arguments:
 * 0: The sender's own unit <OBJECT>
 * 1: When the scan was made, by FF_main_fnc_sharedTime <NUMBER>
 * 2: [enemies, aware enemies, weighted danger, shots a second, shots since the last report], and
 *    optionally the aware enemies within their urgency radius <ARRAY>
 *
 * Example:
 * [[player, serverTime, [5, 5, 3.3, 0, 0]], "FFATM_fnc_report"] call FF_main_fnc_toServer
 *
 * Public: Yes
 */

#define REPORTS_A_STEP 8
private _state = STATE;
if (!isServer || {!(_state get "isRunning")}) exitWith {};

private _inbox = _state get "inbox";
private _reject = {_inbox set [_this, (_inbox getOrDefault [_this, 0]) + 1]};
if (isNil "_this" || {!(_this isEqualTypeParams [objNull, 0])}) exitWith {"unreadable" call _reject};
params ["_unit", "_time", ["_summary", []]];

private _sender = (call FF_main_fnc_sender) max 0;
private _count = (_state get "reportCounts") getOrDefault [_sender, 0];
if (_count >= REPORTS_A_STEP) exitWith {"overflowed" call _reject};

// A player with no library sends the scan itself, and it is summed up here.
if (_summary isEqualType createHashMap) then {
    _summary = [_state get "sensorChannel", "director.sense", _summary] call FF_main_fnc_ask;
};

// What JSON cannot carry would spoil the whole step.
private _isReadable = !isNil "_summary" && {_summary isEqualTypeAll 0} && {count _summary in [5, 6]};
if (!_isReadable || {(_summary + [_time]) findIf {!finite _x} >= 0}) exitWith {"unreadable" call _reject};

private _radius = SETTINGS get "crowdRadius";
(_state get "reportCounts") set [_sender, _count + 1];
(_inbox get "reports") pushBack [
    _sender,
    isPlayer _unit && {MACHINE_OF(_unit) == _sender},
    alive _unit,
    str side group _unit,
    (call FF_main_fnc_sharedTime) - _time,
    count ((_state get "crowd") inAreaArray [_unit, _radius, _radius, 0, false, _radius]),
    +_summary
];
nil
