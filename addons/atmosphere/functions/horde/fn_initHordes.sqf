#include "..\..\script_hordes.hpp"
/*
 * Sets up the hordes' state and messages. Call it in preInit.
 *
 * Public: No
 */

{[_x] call FF_main_fnc_createTopic} forEach ["hordes", "hordePools", "sanctuaries"];

// ACE keeps its wounds out of `damage`, and tells of them only where the unit is local.
["ace_medical_woundReceived", {
    params [["_unit", objNull, [objNull]]];
    if (group _unit in ("director" call FF_main_fnc_getShared getOrDefault ["unnoticedGroups", []])) then {
        [[_unit], "FFATM_fnc_noteHordeWound"] call FF_main_fnc_toServer;
    };
}] call CBA_fnc_addEventHandler;

if (!isServer) exitWith {};

["FFATM_hordes", [
    ["channel", ["director", {call FFATM_fnc_mirrorHordes}] call FF_main_fnc_createChannel],
    ["jobs", []],

    // The hordes that have been asked for, and what has come of the first of them so far.
    ["requests", []],
    ["spawning", createHashMap],
    ["lastHordeId", 0],
    // By machine: until when a headless client that did not answer is passed over.
    ["passedOver", createHashMap],

    // The living hordes by id, and their units, living and dead, by the number that the extension knows.
    ["living", createHashMap],
    ["objects", createHashMap],
    ["lastUnitId", 0],

    // For the next step: the units deleted since the last, and the hordes whose classes it asked for.
    ["deleted", []],
    ["describe", []],
    ["lastStep", 0],
    ["nextStep", 0]
]] call FF_main_fnc_createState;

["FFATM_fnc_spawnHorde", 2, 20, 1000, TELL_SENDER("spawnHorde")] call FF_main_fnc_serve;
["FFATM_fnc_removeHorde", 5, 50, 100, TELL_SENDER("removeHorde")] call FF_main_fnc_serve;
["FFATM_fnc_onUnitsCreated", 60, 120, 1000] call FF_main_fnc_serve;
["FFATM_fnc_noteHordeWound", 20, 200, 200] call FF_main_fnc_serve;

["director", {[FFATM_fnc_tickHordes, 1] call CBA_fnc_addPerFrameHandler}] call FF_main_fnc_whenAsked;
addMissionEventHandler ["PlayerDisconnected", {
    params ["", "", "", "", "_machine"];
    [_machine] call FFATM_fnc_dropHordeOwner;
}];
