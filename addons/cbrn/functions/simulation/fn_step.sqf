#include "..\..\script_component.hpp"
/*
 * One tick: observes the player, and asks the extension what follows.
 *
 * Public: No
 */

// One comparison stands in for the checks of FF_cbrn_fnc_prepare, which seldom find anything.
if ([
    player,
    alive player,
    missionNamespace getVariable ["FF_horror_soulRunning", false],
    FF_cbrn_channel get "isBusy",
    count FF_cbrn_unsent,
    "cbrn" call FF_main_fnc_getSettings isEqualRef FF_cbrn_settings
] isNotEqualTo FF_cbrn_routine && {!(call FF_cbrn_fnc_prepare)}) exitWith {};

private _unit = FF_cbrn_unit;
private _position = eyePos _unit;
private _seconds = CBA_missionTime - FF_cbrn_lastTime;
private _body = [_seconds, _position];
FF_cbrn_lastTime = CBA_missionTime;
if (FF_cbrn_needsSenses) then {_body set [2, [_unit, _position] call FF_cbrn_fnc_sense]};
if (_unit call FF_cbrn_fnc_observe isNotEqualTo FF_cbrn_seen) then {
    _body set [3, _unit call FF_cbrn_fnc_describe];
    FF_cbrn_seen = +(_unit call FF_cbrn_fnc_observe);
};

private _apply = [FF_cbrn_fnc_applyRelayed, FF_cbrn_fnc_apply] select HAS_LIBRARY;
// Without an answer, the player is not left blurred or burdened.
[FF_cbrn_channel, "cbrn.tick", _body, _apply, _seconds, {
    call FF_cbrn_fnc_clearEffects;
    (_this select 1) call FF_cbrn_fnc_repeatStep;
}] call FF_main_fnc_request;
