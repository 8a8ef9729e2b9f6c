#include "..\..\script_component.hpp"
/*
 * Sends the numbers to each watcher who may see them and does not have them yet.
 *
 * Public: No
 */

if (count FFATM_watchers == 0) exitWith {};

private _state = STATE;
private _nothing = createHashMap;
private _diagnostics = _nothing;
if (_state get "isRunning") then {
    _diagnostics = +FFATM_readings;
    {_diagnostics set [_x, _state get _x]} forEach ["mode", "track", "source", "volume"];
};

private _isOpenToAll = SETTINGS get "debugEnabled";
{
    private _mayLook = _isOpenToAll || _x == SERVER_ID || {[[_x] call FF_main_fnc_playerOf] call FF_main_fnc_isCurator};
    private _due = [_nothing, _diagnostics] select _mayLook;
    if (_due isNotEqualTo (FFATM_watchers getOrDefault [_x, _due])) then {
        FFATM_watchers set [_x, _due];
        [[+_due], "FFATM_fnc_onDiagnostics", _x] call FF_main_fnc_toMachine;
    };
} forEach keys FFATM_watchers;
