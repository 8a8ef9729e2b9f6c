#include "script_component.hpp"

#define BROADCAST_GAP 0.5

if (is3DEN) exitWith {};

["FF_cbrn", [
    ["channel", ["cbrn"] call FF_main_fnc_createChannel],
    ["section", ["cbrn", FF_cbrn_fnc_configure] call FF_main_fnc_onMerge],
    ["settings", createHashMap],
    ["hasAceMenu", isClass (configFile >> "CfgPatches" >> "ace_interact_menu")],

    // The config's areas. See FF_cbrn_fnc_configure.
    ["pages", createHashMap],
    ["newestPages", []],
    ["missingPages", []],
    ["uploadFailures", 0],
    ["isUploadDue", false],
    ["isListed", false],
    ["leftOut", createHashMap],

    // The added areas that follow something: the object or marker, by [kind, key].
    ["following", createHashMap],
    ["sensors", []],
    ["isRefillDue", false],

    // The player's tick.
    ["isInstalled", false],
    ["isWanted", true],
    ["handler", STOPPED],
    ["interval", 0],
    ["lastTime", 0],
    ["unit", objNull],
    ["facts", []],
    ["description", objNull call FF_cbrn_fnc_describe],
    ["respawnedAt", NEVER],
    ["rest", NO_REST],
    ["hasRested", false],

    // What the last reply said, and what the mission was told of it.
    ["status", NO_PROTECTION],
    ["display", createHashMap],
    ["announced", ["danger", "protection", "advised"] createHashMapFromArray [0, NO_PROTECTION, []]],

    // Gear.
    ["pack", [objNull, objNull]],
    ["lostPacks", createHashMap],
    ["gearQueue", []],

    // Munitions. The server has each machine's rounds in flight, and the ids of the clouds, oldest first.
    ["rounds", createHashMap],
    ["clouds", []],

    // Clouds from outside: when the extension is to be asked again, its last answer, and what draws it.
    ["showsClouds", false],
    ["watchTurn", 0],
    ["look", NO_LOOK],
    ["view", NO_VIEW],
    ["cloudSources", []],

    // Whom the player has offered help, by action.
    ["helping", createHashMap],

    // AI, on the server.
    ["isSteppingAi", false],
    ["lastAiTime", 0],
    ["affectedAi", []],
    ["zombieClasses", createHashMap],

    // What the player sees and feels.
    ["hose", [objNull, "", []]],
    ["borrowed", createHashMap],
    ["dutyFactor", 1],
    ["blur", -1],
    ["gas", objNull],
    ["layers", []],
    ["isMuted", false],
    ["offers", []],
    ["scrollActions", []],
    ["stationActions", createHashMap]
]] call FF_main_fnc_createState;

// The listeners of a topic run in this order, so a mission hears of a change after it is in effect.
{
    _x params ["_topic", "_listener"];
    [_topic, BROADCAST_GAP] call FF_main_fnc_createTopic;
    [_topic, _listener] call FF_main_fnc_onShared;
    [_topic, {
        if !(STATE get "section" get "isAsked") then {["cbrn"] call FF_main_fnc_askFor};
        ["FF_cbrn_worldChanged", []] call CBA_fnc_localEvent;
    }] call FF_main_fnc_onShared;
} forEach [
    [ZONES, {[ZONES, _this] call FF_cbrn_fnc_takeAreas}],
    [SAFE_AREAS, {[SAFE_AREAS, _this] call FF_cbrn_fnc_takeAreas}],
    [STATIONS, {{_x call FF_cbrn_fnc_showStation} forEach _this}],
    [WEATHER, {{_x call FF_cbrn_fnc_takeWeather} forEach _this}]
];

call FF_cbrn_fnc_initMunitions;
call FF_cbrn_fnc_initSights;
call FF_cbrn_fnc_initHelping;

["FF_cbrn_fnc_prepareField", 5, 20, 10] call FF_main_fnc_serve;
["cbrn", FF_cbrn_fnc_install] call FF_main_fnc_whenAsked;

// Each of these public functions checks its own arguments. See FF_cbrn_fnc_onOwner.
["FF_cbrn_onOwner", {
    params [["_function", "", [""]], ["_arguments", [], [[]]]];
    _arguments params [["_unit", objNull, [objNull]]];
    private _allowed = [
        "cbrnDecontaminate", "cbrnDisconnect", "cbrnEquip", "cbrnGiveItem", "cbrnRefill", "cbrnUseItem"
    ];
    if (_function in _allowed && local _unit) then {
        _arguments call (missionNamespace getVariable ("FF_cbrn_fnc_" + _function));
    };
}] call CBA_fnc_addEventHandler;

// A save holds no display or effect, so the next tick makes them anew. Nor does it hold the library's field.
addMissionEventHandler ["Loaded", {
    STATE set ["section", "cbrn" call FF_main_fnc_getSection];
    call FF_cbrn_fnc_clearEffects;
    if (STATE get "section" get "isAsked") then {call FF_cbrn_fnc_fillField};
}];

[{["followed", call FF_cbrn_fnc_locateFollowed]}] call FF_main_fnc_addJournalNews;
