#include "..\..\script_component.hpp"
/*
 * Gives the code for each effect of a reply. Call it once CBA's settings are final.
 *
 * Return Value:
 * Code by the effect's name; it gets [unit, the effect's value, the body of the request] <HASHMAP>
 *
 * Public: No
 */

#define SHORTEST_COLLAPSE 10

createHashMapFromArray [
    ["air", {
        params ["_unit", "_minutes"];
        backpackContainer _unit setVariable ["FF_horror_cbrnMinutes", _minutes];
        // For FF_cbrn_fnc_trackPack, should the pack be gone by the next tick.
        (STATE get "description" get "variables") set ["air", _minutes];
    }],
    ["connected", FF_cbrn_fnc_setConnected],
    ["model", FF_cbrn_fnc_showModel],
    ["publish", FF_cbrn_fnc_publish],
    ["strain", FF_cbrn_fnc_strain],
    ["radio", [{}, FF_cbrn_fnc_limitRadio] select isClass (configFile >> "CfgPatches" >> "task_force_radio")],
    ["reading", FF_cbrn_fnc_showDetector],
    ["beep", {
        params ["", "_pitch"];
        if (STATE get "isMuted") exitWith {};
        playSoundUI ["Beep_Target", STATE get "settings" get "detectorVolume", _pitch, true];
    }],
    ["rest", {
        params ["", "_rest", "_request"];
        [_rest, _request get "place"] call FF_cbrn_fnc_rest;
    }],
    ["advice", FF_cbrn_fnc_advise],
    ["cough", FF_cbrn_fnc_cough],
    ["pain", [{}, {
        params ["_unit", "_pain"];
        [_unit, _pain] call ace_medical_fnc_adjustPainLevel;
    }] select HAS_ACE_MEDICAL],
    ["wounds", FF_cbrn_fnc_wound],
    ["collapse", {
        params ["_unit"];
        if (HAS_ACE_MEDICAL && alive _unit && {_unit getVariable ["ACE_isUnconscious", false] isEqualTo false}) then {
            [_unit, true, SHORTEST_COLLAPSE, true] call ace_medical_fnc_setUnconscious;
        };
    }],
    ["death", {
        params ["_unit"];
        _unit setDamage 1;
    }],

    // By now a wound may have killed the player, or a mission's callback may have stopped CBRN.
    ["protectionChanged", {
        params ["_unit", "_protection"];
        if (_unit != STATE get "unit") exitWith {};
        [_unit, _protection, "protection", "FF_cbrn_protectionChanged", "onProtectionChanged"]
            call FF_cbrn_fnc_announce;
    }],
    ["dangerChanged", {
        params ["_unit", "_danger"];
        if (_unit != STATE get "unit") exitWith {};
        [_unit, _danger, "danger", "FF_cbrn_dangerChanged", "onDangerChanged"] call FF_cbrn_fnc_announce;
    }],
    ["low", {
        params ["_unit"];
        if (_unit == STATE get "unit") then {call FF_cbrn_fnc_warnOfSupply};
    }]
]
