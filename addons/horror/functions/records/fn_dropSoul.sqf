#include "..\..\script_component.hpp"
/*
 * Closes the death of a player who has left, and keeps what rememberDead needs of it. Server only.
 *
 * Arguments:
 * Those of the PlayerDisconnected event <ARRAY>
 *
 * Public: No
 */

#define LONGEST_HANDOVER 5
params ["", "", "", "", "_machine"];

// A player who only goes back to the lobby may join again under the same id.
STATE set ["joined", (STATE get "joined") - [_machine]];

private _death = STATE get "deaths" get _machine;
// The last living player of a side may have left.
if (isNil "_death") exitWith {if (count (STATE get "deaths") > 0) then {call FF_horror_fnc_takeCensus}};

[_machine] call FF_horror_fnc_closeRecord;
// TFAR keeps this on the unit, which may stay as AI for whoever takes the slot next.
{
    objectFromNetId (_death get "earlyId") setVariable [_x, nil, true];
} forEach ["TFAR_forceSpectator", "tf_forceSpectator"];

private _emptyShields = {_x == EMPTY_SHIELD} count items (_death get "body");
["left", [["machine", _machine], ["emptyShields", _emptyShields]]] call FF_horror_fnc_bookEvent;
if !(SETTINGS get "rememberDead") exitWith {};

[_death] call FF_horror_fnc_describePlayer;
(STATE get "absent") set [_death get "uid", _death];
// The game kills the early unit, unless it keeps it as AI. Its corpse would hold a second set of gear.
private _earlyUnit = [objectFromNetId (_death get "earlyId")];
[{!alive param [0]}, FF_horror_fnc_deleteBody, _earlyUnit, LONGEST_HANDOVER] call CBA_fnc_waitUntilAndExecute;
