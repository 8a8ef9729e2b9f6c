#include "..\..\script_component.hpp"
/*
 * The server's one door for clients, so that a mission's CfgRemoteExec needs only one line.
 *
 * Arguments:
 * 0: Arguments <ANY>
 * 1: Function name, one of FF_main_served <STRING>
 *
 * Public: No
 */

if (!isServer || {!(_this isEqualTypeParams [[], ""])}) exitWith {};
params ["_arguments", "_function"];

if (_function in FF_main_served && {call FF_main_fnc_sender != NOBODY}) then {
    _arguments call (missionNamespace getVariable _function);
};
