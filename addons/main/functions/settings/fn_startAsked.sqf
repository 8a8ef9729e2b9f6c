#include "..\..\script_component.hpp"
/*
 * Starts the systems that the mission has asked for by now.
 *
 * Return Value:
 * No system waits any more <BOOL>
 *
 * Public: No
 */

private _waiting = values FF_main_sections select {_x get "starters" isNotEqualTo []};
private _asked = _waiting select {
    _x get "isAsked"
    || {!isNil {missionNamespace getVariable (_x get "variable")}}
    || {((_x get "name") call FF_main_fnc_getSettings) getOrDefault ["enabled", false]}
};
{
    private _starters = _x get "starters";
    _x set ["starters", []];
    {[] call _x} forEach _starters;
} forEach _asked;
count _asked == count _waiting
