#include "director.inc.sqf"

sleep 10;
["horde", 30] call FFATM_fnc_zeusRequest;
[isNil "FFATM_state", "a server with no library publishes nothing"] call rehearsal_fnc_expect;

// A state as a server would have published it.
private _music = +(localNamespace getVariable "FFATM" get "off");
_music insert [
    ["isRunning", true], ["class", "LeadTrack04_F"], ["duration", 151], ["volume", 0.5],
    ["start", serverTime - 30], ["switchAt", serverTime - 30]
];
["music", "all", _music] call FF_main_fnc_share;
sleep 5;
[0, 1, "clients follow it with no library anywhere"] call test_fnc_expectTogether;
[0 call test_fnc_hears select 1, 35, 0.3, "at its offset"] call test_fnc_expectNear;
