#include "..\..\script_component.hpp"
/*
 * Starts the systems that the mission has asked for by now.
 *
 * Return Value:
 * No system waits any more <BOOL>
 *
 * Public: No
 */

private _isWaiting = false;
{
    private _starters = _y get "starters";
    if (_starters isEqualTo []) then {continue};
    private _isAsked = _y get "isAsked"
        || {!isNil {missionNamespace getVariable (_y get "variable")}}
        || {(_x call FF_main_fnc_getSettings) get "enabled"};
    if (_isAsked) then {
        _y set ["starters", []];
        // The journal must be open before a system's first step.
        if (isServer) then {call FF_main_fnc_checkJournal};
        {[] call _x} forEach _starters;
    } else {
        _isWaiting = true;
    };
} forEach (STATE get "sections");
!_isWaiting
