#include "..\..\script_component.hpp"
/*
 * Takes a player's report on the server. The extension judges it at the next step, and counts each
 * rejection by reason.
 *
 * Arguments:
 * 0: The sender's own unit <OBJECT>
 * 1: When the scan was made, by FF_main_fnc_sharedTime <NUMBER>
 * 2: [enemies, aware enemies, weighted danger, shots a second, shots since the last report] <ARRAY>
 *
 * Example:
 * [[player, serverTime, [5, 5, 3.3, 0, 0]], "FFATM_fnc_report"] call FF_main_fnc_toServer
 *
 * Public: Yes
 */

#define REPORTS_A_SENDER 8
if (!isServer || {!(STATE get "isRunning")}) exitWith {};

if !(
    !isNil "_this" && {_this isEqualTypeParams [objNull, 0, []]}
    && {(_this select 2) isEqualTypeArray [0, 0, 0, 0, 0]}
    && {((_this select 2) + [_this select 1]) findIf {!finite _x} < 0}
) exitWith {FFATM_inbox set ["unreadable", (FFATM_inbox get "unreadable") + 1]};
params ["_unit", "_time", "_summary"];

private _sender = (call FF_main_fnc_sender) max 0;
private _count = FFATM_reportCounts getOrDefault [_sender, 0];
if (_count >= REPORTS_A_SENDER) exitWith {FFATM_inbox set ["overflowed", (FFATM_inbox get "overflowed") + 1]};
FFATM_reportCounts set [_sender, _count + 1];

private _radius = SETTINGS get "crowdRadius";
(FFATM_inbox get "reports") pushBack [
    _sender,
    // In single player every owner is 0.
    isPlayer _unit && {(owner _unit max SERVER_ID) == _sender},
    alive _unit,
    str side group _unit,
    (call FF_main_fnc_sharedTime) - _time,
    count (FFATM_livingPlayers inAreaArray [_unit, _radius, _radius, 0, false, _radius]),
    +_summary
];
nil
