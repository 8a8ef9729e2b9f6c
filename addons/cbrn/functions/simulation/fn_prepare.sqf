#include "..\..\script_component.hpp"
/*
 * Takes up another unit, other settings or other areas before a tick, and notes in FF_cbrn_routine
 * the circumstances in which there is no need to.
 *
 * Return Value:
 * There is to be a tick <BOOL>
 *
 * Public: No
 */

if (FF_cbrn_channel get "isBusy") exitWith {false};
if (!alive player || missionNamespace getVariable ["FF_horror_soulRunning", false]) exitWith {
    call FF_cbrn_fnc_release;
    false
};
if (player isNotEqualTo FF_cbrn_unit) then {player call FF_cbrn_fnc_adopt};
if !(("cbrn" call FF_main_fnc_getSettings) isEqualRef FF_cbrn_settings) then {call FF_cbrn_fnc_configure};
if (count FF_cbrn_unsent > 0) then {call FF_cbrn_fnc_sendAreas};

FF_cbrn_routine = [FF_cbrn_unit, true, false, false, 0, true];
true
