#include "..\..\script_component.hpp"
/*
 * Gives the code for each effect of a tick. What it writes to the unit goes into FF_cbrn_seen too, so
 * that only other writers count as a change.
 *
 * Return Value:
 * Code by the effect's name; it gets the effect's value <HASHMAP>
 *
 * Public: No
 */

#pragma hemtt ignore_variables ["_seconds"]
createHashMapFromArray [
    ["resend", {
        if (_this) then {call FF_cbrn_fnc_resendAreas};
        _seconds call FF_cbrn_fnc_repeatStep;
    }],
    ["exposure", {
        FF_cbrn_unit setVariable ["FF_horror_cbrnExposure", _this];
        FF_cbrn_seen set [SEEN_EXPOSURE, _this];
    }],
    ["stress", {
        FF_cbrn_unit setVariable ["FF_horror_cbrnBreathStress", _this];
        FF_cbrn_seen set [SEEN_STRESS, _this];
    }],
    ["filter", {
        [FF_cbrn_unit, _this] call FF_cbrn_fnc_setFilter;
        FF_cbrn_seen set [SEEN_FILTERS, +(FF_cbrn_unit getVariable "FF_horror_cbrnMaskMinutes")];
    }],
    ["drainedFilter", {
        (FF_cbrn_unit getVariable "FF_horror_cbrnMaskMinutes") set _this;
        (FF_cbrn_seen select SEEN_FILTERS) set _this;
        FF_cbrn_minutes = _this select 1;
    }],
    ["air", {
        (FF_cbrn_seen select SEEN_PACK) setVariable ["FF_horror_cbrnMinutes", _this];
        FF_cbrn_seen set [SEEN_AIR, _this];
        FF_cbrn_pack set [PACK_MINUTES, _this];
    }],
    ["connected", {
        FF_cbrn_pack set [PACK_CONNECTED, _this];
        if (_this || {!(FF_cbrn_unit getVariable ["FF_horror_cbrnConnected", false])}) exitWith {};
        [FF_cbrn_unit, false, objNull] call FF_cbrn_fnc_setConnected;
        FF_cbrn_unit call FF_cbrn_fnc_publish;
    }],
    ["model", {[FF_cbrn_unit, _this] call FF_cbrn_fnc_showModel}],
    ["hose", FF_cbrn_fnc_showHose],
    ["publish", {FF_cbrn_unit call FF_cbrn_fnc_publish}],
    ["danger", {
        FF_cbrn_danger = _this;
        FF_cbrn_unit setVariable ["FF_horror_cbrnDanger", _this select 1];
    }],
    ["minutes", {FF_cbrn_minutes = _this}],
    ["strain", FF_cbrn_fnc_strain],
    ["radio", [{}, FF_cbrn_fnc_limitRadio] select FF_cbrn_hasTfar],
    ["bar", FF_cbrn_fnc_showBar],
    ["detector", FF_cbrn_fnc_showDetector],
    ["beep", {
        if (!FF_cbrn_isMuted) then {playSoundUI ["Beep_Target", FF_cbrn_settings get "detectorVolume", _this, true]};
    }],
    ["gas", FF_cbrn_fnc_showGas],
    ["offers", FF_cbrn_fnc_offer],
    ["protectionChanged", FF_cbrn_fnc_announceProtection],
    // From here on, a mission's callback may have stopped the simulation.
    ["dangerChanged", {if (alive FF_cbrn_unit) then {[FF_cbrn_unit, _this] call FF_cbrn_fnc_announceDanger}}],
    ["low", {if (alive FF_cbrn_unit) then FF_cbrn_fnc_warnOfSupply}],
    ["pain", {
        if (alive FF_cbrn_unit && missionNamespace getVariable ["ace_medical_enabled", false]) then {[FF_cbrn_unit, _this] call ace_medical_fnc_adjustPainLevel};
    }],
    ["wounds", FF_cbrn_fnc_wound]
]
