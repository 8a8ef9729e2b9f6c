#include "..\..\script_component.hpp"
/*
 * Gets ready for a step after a rest, or after the player's unit, gear or cover has changed.
 *
 * Return Value:
 * There is to be a step <BOOL>
 *
 * Public: No
 */

private _state = STATE;
if (!alive player || missionNamespace getVariable ["FF_horror_soulRunning", false] isEqualTo true) exitWith {
    call FF_cbrn_fnc_release;
    false
};

// Nothing happened during a rest, so the step that ends it is one of the usual length.
if (_state get "hasRested") then {
    private _lastTime = (_state get "lastTime") max (CBA_missionTime - (_state get "interval"));
    _state insert [["rest", NO_REST], ["hasRested", false], ["lastTime", _lastTime]];
};

if (player isNotEqualTo (_state get "unit")) then {
    call FF_cbrn_fnc_release;
    _state insert [["unit", player], ["lastTime", CBA_missionTime]];
    if (_state getOrDefault ["hasDied", false]) then {
        _state insert [["respawnedAt", CBA_missionTime], ["hasDied", false]];
        (_state get "announced") set ["advised", []];
    };
    // These are documented, so they are there before the first reply.
    {
        _x params ["_name"];
        player setVariable [_name, player getVariable _x];
    } forEach [
        ["FF_horror_cbrnExposure", 0],
        ["FF_horror_cbrnDanger", 0],
        ["FF_horror_cbrnBreathStress", 0],
        ["FF_horror_cbrnMaskMinutes", createHashMap],
        ["FF_horror_cbrnDose", 0],
        ["FF_horror_cbrnContamination", createHashMap],
        ["FF_horror_cbrnConnected", false],
        ["FF_horror_cbrnConnectedBackpack", objNull],
        ["FF_horror_cbrnAppliedLoadCoef", 1]
    ];
};

call FF_cbrn_fnc_describePlayer;
private _facts = call FF_cbrn_fnc_observe;
_state insert [["facts", _facts], ["described", _facts], ["isRelayed", !HAS_LIBRARY]];
true
