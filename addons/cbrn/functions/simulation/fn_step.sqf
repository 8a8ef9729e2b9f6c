#include "..\..\script_component.hpp"
/*
 * One tick: observes the player, and asks the extension what follows.
 *
 * Public: No
 */

if (FF_cbrn_channel get "isBusy") exitWith {};
private _unit = player;
if (!alive _unit || missionNamespace getVariable ["FF_horror_soulRunning", false]) exitWith {call FF_cbrn_fnc_release};
if (_unit isNotEqualTo FF_cbrn_unit) then {_unit call FF_cbrn_fnc_adopt};
if !(("cbrn" call FF_main_fnc_getSettings) isEqualRef FF_cbrn_settings) then {call FF_cbrn_fnc_configure};

private _position = eyePos _unit;
private _seconds = CBA_missionTime - FF_cbrn_lastTime;
private _body = [_seconds, _position];
FF_cbrn_lastTime = CBA_missionTime;
if (FF_cbrn_needsSenses) then {_body set [2, [_unit, _position] call FF_cbrn_fnc_sense]};
if (_unit call FF_cbrn_fnc_observe isNotEqualTo FF_cbrn_seen) then {
    _body set [3, _unit call FF_cbrn_fnc_describe];
    FF_cbrn_seen = +(_unit call FF_cbrn_fnc_observe);
};
if (count FF_cbrn_unsent > 0) then {call FF_cbrn_fnc_sendAreas};

// Without an answer, the player is not left blurred or burdened.
[FF_cbrn_channel, "cbrn.tick", _body, FF_cbrn_fnc_apply, _seconds, {
    call FF_cbrn_fnc_clearEffects;
    (_this select 1) call FF_cbrn_fnc_repeatStep;
}] call FF_main_fnc_request;
