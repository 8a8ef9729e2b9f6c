#include "..\..\script_component.hpp"
/*
 * Sets or removes a value in the store: on the server at once, and elsewhere with the next broadcast.
 * Machines that join later get it too. A value that has not changed is not sent. Server only.
 *
 * Arguments:
 * 0: Topic <STRING>
 * 1: Key <STRING or NUMBER>
 * 2: Value, which is copied; nil removes it <ANY>
 * 3: The ids of the only machines that get it (optional; give it always or never for one key) <ARRAY>
 *
 * Public: No
 */

params ["_name", "_key"];

// The value stays inside an array, since scheduled code cannot read a variable that is nil.
private _entry = +[_key, param [2]];
private _recipients = +(_this select [3, 1]);

isNil {
    private _topic = STATE get "topics" get _name;
    private _unsent = _topic get "unsent";

    // Until the server is ready nothing is sent: everyone then gets a snapshot.
    if (isMultiplayer && {STATE get "isReady"}) then {
        if (count _unsent == 0) then {
            private _delay = (_topic get "nextBroadcast") - CBA_missionTime;
            [FF_main_fnc_broadcastTopic, [_name], _delay] call CBA_fnc_waitAndExecute;
        };
        _unsent set [_key, [_topic get "values" get _key, _topic get "recipients" get _key], true];
    };

    if (_recipients isNotEqualTo []) then {(_topic get "recipients") set ([_key] + _recipients)};
    if (isNil {_entry select 1}) then {(_topic get "recipients") deleteAt _key};
    [_name, [_entry]] call FF_main_fnc_storeEntries;
};
