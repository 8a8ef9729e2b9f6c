#include "..\..\script_component.hpp"
/*
 * Sets CBRN up, once the mission has asked for it.
 *
 * Public: No
 */

#define UPKEEP_INTERVAL 1
#define AI_INTERVAL 2.5
#define RESTORE_INTERVAL 3
#define PHASES 10

STATE set ["appliers", call FF_cbrn_fnc_createAppliers];
if (isServer) then {
    [FF_cbrn_fnc_keepField, UPKEEP_INTERVAL] call CBA_fnc_addPerFrameHandler;
    [FF_cbrn_fnc_findExposed, AI_INTERVAL] call CBA_fnc_addPerFrameHandler;
    call FF_cbrn_fnc_shareAmmo;
    // AI in a playable slot respawns with a copy of the body's variables.
    addMissionEventHandler ["EntityRespawned", {
        params ["_unit"];
        if (!isPlayer _unit && {_unit isKindOf "CAManBase"}) then {[_unit] call FF_cbrn_fnc_cleanse};
    }];
};
if (!hasInterface) exitWith {};

addMissionEventHandler ["EntityKilled", {
    params ["_unit"];
    if !(_unit in [player, STATE get "unit"]) exitWith {};
    // The next life gets a copy of the body's variables.
    [_unit] call FF_cbrn_fnc_cleanse;
    STATE set ["hasDied", true];
    if (_unit == STATE get "unit") then {call FF_cbrn_fnc_release};
}];

// A pack that is picked up is another one, whatever became of the last.
["FF_cbrn_take", "Take", {
    params ["", "", "_class"];
    (STATE get "lostPacks") deleteAt toLower _class;
}] call CBA_fnc_addBISPlayerEventHandler;

if (STATE get "hasAceMenu") then {
    call FF_cbrn_fnc_addAceActions;
} else {
    [FF_cbrn_fnc_restoreActions, RESTORE_INTERVAL] call CBA_fnc_addPerFrameHandler;
};
call FF_cbrn_fnc_addHelpActions;

// Relayed players start a moment apart, so that their ticks do not all reach the server in one frame.
private _start = {
    STATE set ["isInstalled", true];
    if (STATE get "isWanted") then {[SETTINGS] call FF_cbrn_fnc_schedule};
};
if (HAS_LIBRARY) exitWith _start;
[_start, [], SHORTEST_RELAYED_INTERVAL * (clientOwner % PHASES) / PHASES] call CBA_fnc_waitAndExecute;
