#include "..\..\script_component.hpp"
/*
 * Begins a curator's barrage.
 *
 * Arguments:
 * 0: Position ASL <ARRAY>
 * 1: Rounds <NUMBER>
 * 2: Spread <NUMBER>
 * 3: Seconds from the first round to the last <NUMBER>
 * 4: Each cloud's radius <NUMBER>
 * 5: Its agent <STRING>
 * 6: Its duration, or 0 for no end <NUMBER>
 * 7: "wind", or NO_DRIFT <STRING>
 *
 * Return Value:
 * A message for the sender, as [stringtable key, arguments...] <ARRAY>
 *
 * Public: No
 */

#define GROWING_SECONDS 6
#define FADING_SHARE 0.25

params ["_position", "_rounds", "_spread", "_seconds", "_radius", "_agent", "_duration", "_drift"];

private _zone = [["radius", _radius], ["innerRadius", _radius / 2], ["growSeconds", GROWING_SECONDS]];
_zone pushBack ["agent", _agent];
if (_duration > 0) then {_zone append [["duration", _duration], ["fadeSeconds", _duration * FADING_SHARE]]};
if (_drift != NO_DRIFT) then {_zone pushBack ["drift", _drift]};

private _hasBegun = [_position, _zone, _rounds, _spread, _seconds] call FF_cbrn_fnc_cbrnBarrage;
[["STR_FF_Zeus_barrageRefused", "STR_FF_Zeus_barrageBegun"] select _hasBegun, _rounds]
