#include "..\..\script_component.hpp"
/*
 * Puts a survey to every machine. Those who ask while it is open share it, so asking often costs
 * nothing more.
 *
 * Arguments:
 * 0: Topic <STRING>
 *
 * Public: No
 */

#define PATIENCE 3
if !(_this isEqualTypeParams [""] && {_this select 0 in FF_main_topics}) exitWith {};
params ["_topic"];

if (FF_main_topics get _topic select 1 && {!([_topic] call FF_main_fnc_senderMayCurate)}) exitWith {};
private _asker = call FF_main_fnc_sender;
if (_topic in FF_main_surveys) exitWith {(FF_main_surveys get _topic select 0) pushBackUnique _asker};

private _rows = createHashMapFromArray [[SERVER_ID, [SERVER_ID, "Server", objNull]]];
{
    private _id = [SERVER_ID, owner _x] select isMultiplayer;
    // A corpse has no name, so a dead player's comes with their answer.
    _rows set [_id, [_id, if (alive _x) then {name _x} else {""}, _x]];
} forEach (allPlayers - entities "HeadlessClient_F");
FF_main_surveys set [_topic, [[_asker], _rows]];
{[[_topic], "FF_main_fnc_answerSurvey", _x] call FF_main_fnc_toMachine} forEach _rows;

private _close = {
    params ["_topic"];
    (FF_main_surveys deleteAt _topic) params ["_askers", "_rows"];
    private _ids = keys _rows;
    _ids sort true;
    {[[_topic, _ids apply {_rows get _x}], "FF_main_fnc_closeSurvey", _x] call FF_main_fnc_toMachine} forEach _askers;
};
[{values (_this select 1) findIf {count _x < 4} < 0}, _close, [_topic, _rows], PATIENCE, _close] call CBA_fnc_waitUntilAndExecute;
