#include "..\..\script_component.hpp"
/*
 * Starts the horde cue for some players' audiences, unless the director is switched off. Where all share
 * one audience, it is for them whoever is named. Server only.
 *
 * Arguments:
 * 0: Players; with none, it is for everyone <ARRAY>
 *
 * Public: No
 */

params [["_players", []]];

if (call FFATM_fnc_isOff) exitWith {};
private _order = createHashMapFromArray [["arguments", ["horde"]]];
if (SETTINGS get "scope" != "all" && _players isNotEqualTo []) then {
    _order set ["target", [_players] call FFATM_fnc_machinesIn];
};
isNil {[_order] call FFATM_fnc_step};
