#include "..\..\script_component.hpp"
/*
 * Puts a question to every machine. Those who ask while the poll is open share it, so asking often costs
 * nothing more.
 *
 * Arguments:
 * 0: Question <STRING>
 *
 * Public: No
 */

#define PATIENCE 3
if !(_this isEqualTypeParams [""] && {param [0] in (STATE get "questions")}) exitWith {};
params ["_question"];

(STATE get "questions" get _question) params ["", "_isForCurators"];
if (_isForCurators && {!([_question] call FF_main_fnc_senderMayCurate)}) exitWith {};
private _polls = STATE get "openPolls";
if (_question in _polls) exitWith {
    (_polls get _question) params ["_askers"];
    _askers pushBackUnique call FF_main_fnc_sender;
};

private _rows = createHashMapFromArray [[SERVER_ID, [SERVER_ID, "Server", objNull]]];
{
    private _id = [SERVER_ID, owner _x] select isMultiplayer;
    // A corpse has no name, so a dead player's comes with their answer.
    _rows set [_id, [_id, if (alive _x) then {name _x} else {""}, _x]];
} forEach (allPlayers - entities "HeadlessClient_F");
_polls set [_question, [[call FF_main_fnc_sender], _rows]];
{[[_question], "FF_main_fnc_answerPoll", _x] call FF_main_fnc_toMachine} forEach keys _rows;

// Close it once every row has its answer, or when patience runs out.
private _isComplete = {
    params ["", "_rows"];
    values _rows findIf {count _x < 4} < 0
};
private _close = {
    params ["_question"];
    (STATE get "openPolls" deleteAt _question) params ["_askers", "_rows"];
    private _ids = keys _rows;
    _ids sort true;
    {[[_question, _ids apply {_rows get _x}], "FF_main_fnc_closePoll", _x] call FF_main_fnc_toMachine} forEach _askers;
};
[_isComplete, _close, [_question, _rows], PATIENCE, _close] call CBA_fnc_waitUntilAndExecute;
