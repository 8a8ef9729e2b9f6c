#include "..\..\script_hordes.hpp"
/*
 * Sets the first horde in the queue loose, tells of it, and goes on to the next.
 *
 * Arguments:
 * 0: Why it is smaller than planned, or "" <STRING>
 *
 * Public: No
 */

#define FULL_KNOWLEDGE 4
params ["_cause"];

private _horde = HORDES get "queue" deleteAt 0;
if (HORDES get "queue" isNotEqualTo []) then {[FFATM_fnc_planHorde] call CBA_fnc_execNextFrame};

private _sender = _horde get "sender";
private _units = _horde get "units";
if (_cause != "") then {[_sender, _cause] call FFATM_fnc_refuse};
if (_units isEqualTo []) exitWith {};
(HORDES get "units") append _units;

// Scripted zombies hunt whom they know of, and others follow the order.
private _group = _horde get "group";
private _target = _horde get "order" get "target";
private _radius = SETTINGS get "hordePlayerRadius";
{_group reveal [vehicle _x, FULL_KNOWLEDGE]} forEach ((call FFATM_fnc_livingPlayers) inAreaArray [_target, _radius, _radius]);
_group move _target;
{_x addCuratorEditableObjects [_units, false]} forEach allCurators;

[format ["Director: a horde of %1 from pool ""%2""", count _units, _horde get "pool"]] call FF_main_fnc_log;
[] call FFATM_fnc_cueHorde;
{
    [[+_units, _horde get "pool"], "FFATM_fnc_onHorde", _x] call FF_main_fnc_toMachine;
} forEach ([SERVER_ID] + ([_sender] - [SERVER_ID]));
