#include "..\..\script_component.hpp"
/*
 * Reports each machine's versions, relay state and warnings. Within 3 s the report is shown as a hint
 * and written to the RPT, on the machine that asked.
 *
 * Arguments:
 * 0: Gets [lines] in place of the hint (optional) <CODE>
 *
 * Return Value:
 * None
 *
 * Example:
 * [] call FF_main_fnc_diagnose
 *
 * Public: Yes
 */

private _showHint = {
    params ["_lines"];
    hint composeText flatten (_lines apply {[_x, lineBreak]});
};
params [["_callback", _showHint, [{}]]];

["diagnosis", {
    params ["_rows", "_callback"];
    private _lines = [];
    {
        _x params ["_id", "_name", "", "_answer"];
        if (isNil "_answer") then {
            _lines pushBack format [localize "STR_FF_Main_noAnswer", _name, _id];
            continue;
        };
        _lines pushBack format [
            localize "STR_FF_Main_diagnosis", _name, _id, _answer get "addons", _answer get "library", _answer get "state"
        ];
        _lines append (flatten [_answer getOrDefault ["warnings", []]] apply {format ["  - %1", _x]});
    } forEach _rows;
    {[_x] call FF_main_fnc_log} forEach _lines;
    [_lines] call _callback;
}, _callback] call FF_main_fnc_poll;
