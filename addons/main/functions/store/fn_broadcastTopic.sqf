#include "..\..\script_component.hpp"
/*
 * Sends what has changed in a topic since its last broadcast, to those whom it concerns.
 *
 * Arguments:
 * 0: Topic <STRING>
 *
 * Public: No
 */

params ["_name"];

private _topic = STATE get "topics" get _name;
private _unsent = _topic get "unsent";
_topic insert [["unsent", createHashMap], ["nextBroadcast", CBA_missionTime + (_topic get "gap")]];

private _forEveryone = [];
{
    _y params ["_oldValue", ["_oldRecipients", []]];
    private _entry = [_x, _topic get "values" get _x];
    private _isSame = !isNil "_oldValue" && {_entry isEqualTo [_x, _oldValue]};
    private _recipients = _topic get "recipients" get _x;
    if (isNil "_recipients" && _oldRecipients isEqualTo []) then {
        if (!_isSame) then {_forEveryone pushBack _entry};
        continue;
    };

    // Those who have this value already are left alone, and those who are no longer meant lose it.
    _recipients = _topic get "recipients" getOrDefault [_x, []];
    private _newcomers = _recipients - ([[], _oldRecipients] select _isSame);
    [_name, [_entry], _newcomers - [SERVER_ID]] call FF_main_fnc_sendEntries;
    [_name, [[_x]], _oldRecipients - _recipients - [SERVER_ID]] call FF_main_fnc_sendEntries;
} forEach _unsent;
[_name, _forEveryone, -SERVER_ID] call FF_main_fnc_sendEntries;
