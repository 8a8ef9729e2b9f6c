#include "..\..\script_component.hpp"
/*
 * Sends the numbers to each watcher who may see them and does not have them yet.
 *
 * Public: No
 */

private _state = STATE;
private _watchers = _state get "watchers";
if (count _watchers == 0) exitWith {};

private _nothing = createHashMap;
private _diagnostics = _nothing;
if (_state get "isRunning") then {
    _diagnostics = +(_state get "lastReply" get "readings");
    _diagnostics set ["rejected", _state get "lastReply" get "rejected"];
    {_diagnostics set [_x, MUSIC get _x]} forEach ["mode", "track", "source", "volume"];
};

private _isOpenToAll = SETTINGS get "debugEnabled";
{
    private _mayLook = _isOpenToAll || _x == SERVER_ID || {[[_x] call FF_main_fnc_playerOf] call FF_main_fnc_isCurator};
    private _due = [_nothing, _diagnostics] select _mayLook;
    // A handler on the server may have ended a subscription meanwhile.
    if (_due isNotEqualTo (_watchers getOrDefault [_x, _due])) then {
        _watchers set [_x, _due];
        [[_due], "FFATM_fnc_onDiagnostics", _x] call FF_main_fnc_toMachine;
    };
} forEach keys _watchers;
