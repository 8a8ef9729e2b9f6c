#include "..\..\script_component.hpp"
/*
 * Sends the whole store: to everyone when the server is ready, or else to the machine that asks.
 * Messages keep their order, which the game's queue for late joiners does not.
 *
 * Public: No
 */

if (!isMultiplayer || {!(STATE get "isReady")}) exitWith {};
private _sender = call FF_main_fnc_sender;
private _topics = STATE get "topics";

// The "server" topic goes first, so a machine that has it knows that it has missed nothing.
{
    private _recipients = _topics get _x get "recipients";

    // The asker gets values that no broadcast has carried yet, so the next must go out even if they change back.
    if (_sender != SERVER_ID) then {
        {
            _y params ["", ["_holders", []]];
            _y set [0, nil];
            if (_sender in (_recipients getOrDefault [_x, []])) then {_y set [1, _holders - [_sender] + [_sender]]};
        } forEach (_topics get _x get "unsent");
    };

    private _entries = (_topics get _x get "values") toArray false;
    if (count _recipients > 0) then {
        private _name = _x;
        {
            private _targets = [_y - [SERVER_ID], _y arrayIntersect [_sender]] select (_sender != SERVER_ID);
            [_name, [[_x, _topics get _name get "values" get _x]], _targets] call FF_main_fnc_sendEntries;
        } forEach _recipients;
        _entries = _entries select {!(_x param [0] in _recipients)};
    };
    [_x, _entries, [_sender, -SERVER_ID] select (_sender == SERVER_ID)] call FF_main_fnc_sendEntries;
} forEach (["server"] + (keys _topics - ["server"]));

if (_sender != SERVER_ID) then {["server", [["isSnapshotWhole", true]], _sender] call FF_main_fnc_sendEntries};
