#include "..\..\script_component.hpp"
/*
 * Sends each watcher who may look the numbers of the audience that they hear, if those have changed.
 * Curators also get the list of all audiences.
 *
 * Public: No
 */

private _state = STATE;
private _watchers = _state get "watchers";
if (count _watchers == 0) exitWith {};

private _views = call FFATM_fnc_readAudiences;
private _audiences = [_views] call FFATM_fnc_describeAudiences;
private _isOpenToAll = SETTINGS get "debugEnabled";
{
    private _machine = _x;
    private _isCurator = _x == SERVER_ID || {[[_x] call FF_main_fnc_playerOf] call FF_main_fnc_isCurator};
    private _index = _views findIf {_machine in (_x getOrDefault ["listeners", [_machine]])};

    private _numbers = createHashMap;
    if (_index >= 0 && (_isCurator || _isOpenToAll)) then {
        private _view = _views select _index;
        private _audience = _audiences select _index;
        _numbers = +(_view get "readings");
        _numbers merge _audience;
        _numbers insert [
            ["audience", _numbers deleteAt "id"],
            ["isShared", !("listeners" in _view)],
            ["volume", _view get "music" get "volume"],
            ["rejected", _state get "lastReply" getOrDefault ["rejected", createHashMap]]
        ];
        if (_isCurator) then {_numbers set ["audiences", _audiences select {_x get "players" isNotEqualTo []}]};
    };

    // A handler on the server may have ended a subscription meanwhile.
    if (_numbers isNotEqualTo (_watchers getOrDefault [_machine, _numbers])) then {
        _watchers set [_machine, _numbers];
        [[_numbers], "FFATM_fnc_onDiagnostics", _machine] call FF_main_fnc_toMachine;
    };
} forEach keys _watchers;
