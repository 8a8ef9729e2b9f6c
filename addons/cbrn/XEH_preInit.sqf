#include "script_component.hpp"

if (is3DEN) exitWith {};

FF_cbrn_channel = ["cbrn", {call FF_cbrn_fnc_countAreas}] call FF_main_fnc_createChannel;
FF_cbrn_hasAceMenu = isClass (configFile >> "CfgPatches" >> "ace_interact_menu");
FF_cbrn_hasTfar = isClass (configFile >> "CfgPatches" >> "task_force_radio");
FF_cbrn_appliers = call FF_cbrn_fnc_createAppliers;

FF_cbrn_isInstalled = false;
FF_cbrn_isWanted = true;
FF_cbrn_handler = STOPPED;
FF_cbrn_interval = 0;
FF_cbrn_shortestStep = 0;
FF_cbrn_lastTime = 0;
FF_cbrn_settings = createHashMap;
FF_cbrn_needsSenses = false;
FF_cbrn_routine = [];

// The unit that is being simulated, and how it was when the extension last heard of it.
FF_cbrn_unit = objNull;
FF_cbrn_seen = [];
// The ambient danger, the danger after shelter, and whether there is shelter.
FF_cbrn_danger = [0, 0, false];
FF_cbrn_minutes = 0;
FF_cbrn_announcedDanger = 0;
FF_cbrn_announcedProtection = ["mode", "minutes", "suit"] createHashMapFromArray ["none", 0, false];

FF_cbrn_pack = [objNull, "", NEVER_USED, false, objNull];
FF_cbrn_noFilters = createHashMap;
FF_cbrn_lostPacks = createHashMap;
FF_cbrn_gearQueue = [];
FF_cbrn_hose = [objNull, "", []];
FF_cbrn_borrowed = createHashMap;
FF_cbrn_lastStrain = [];
FF_cbrn_lastRadio = [];
FF_cbrn_dutyFactor = 1;
FF_cbrn_blur = -1;
FF_cbrn_gas = objNull;
FF_cbrn_layers = [];
FF_cbrn_isMuted = false;
FF_cbrn_offers = [];
FF_cbrn_scrollActions = [];

// What the server shares, by kind and then by key. An entry is [kind, key, definition, id, target],
// where only one that follows something has a target. [kind, key] alone is a removal.
FF_cbrn_shared = createHashMapFromArray (["zone", "safeArea", "station", "fog"] apply {[_x, createHashMap]});
FF_cbrn_addedSlots = [];
FF_cbrn_slotOwners = [];
FF_cbrn_unsent = createHashMap;
FF_cbrn_batchesUnderWay = 0;
FF_cbrn_stationActions = createHashMap;
FF_cbrn_outbox = createHashMap;
FF_cbrn_nextBroadcast = 0;
FF_cbrn_greeted = createHashMap;
FF_cbrn_isSweeping = false;

["FF_cbrn_fnc_greet", 1, 2, 10] call FF_main_fnc_serve;
["cbrn", {call FF_cbrn_fnc_install}] call FF_main_fnc_whenAsked;

["FF_cbrn_onOwner", {
    params [["_function", "", [""]], ["_arguments", [], [[]]]];
    if (_function in ["cbrnDecontaminate", "cbrnGiveItem", "cbrnRefill", "cbrnUseItem", "cbrnDisconnect"] && {local (_arguments param [0, objNull, [objNull]])}) then {
        _arguments call (missionNamespace getVariable ("FF_cbrn_fnc_" + _function));
    };
}] call CBA_fnc_addEventHandler;

["CBA_settingsInitialized", {
    if (!isServer && {!isNil "FF_cbrn_isSharing"}) then {[[], "FF_cbrn_fnc_greet"] call FF_main_fnc_toServer};
}] call CBA_fnc_addEventHandler;

// A save holds no display or effect, so the next tick makes them anew.
addMissionEventHandler ["Loaded", {call FF_cbrn_fnc_clearEffects}];
