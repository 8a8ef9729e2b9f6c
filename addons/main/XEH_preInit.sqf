#include "script_component.hpp"

private _sections = FF_settings_tables apply {
    _x params ["_name", "_prefix", "_table", "_night"];
    [_name, createHashMapFromArray [
        ["prefix", _prefix],
        ["variable", _prefix + "config"],
        ["table", _table],
        ["night", _night],
        ["seen", STALE],
        ["module", createHashMap],
        ["live", createHashMap],
        ["override", createHashMap],
        ["json", ""],
        ["slots", []],
        ["revision", 0],
        ["isAsked", false],
        ["starters", []]
    ]]
};
FF_settings_tables = nil;
FF_main_warnings = [];

localNamespace setVariable ["FF_states", createHashMap];
["FF_main", [
    ["sections", createHashMapFromArray _sections],
    ["cbaValues", createHashMap],
    ["isReady", false],
    ["warnings", []],
    ["warningLines", []],
    ["activeModules", []],
    // The bridge.
    ["hasLibrary", false],
    ["isLibraryExplained", false],
    ["lastRequest", 0],
    ["inFlight", createHashMap],
    ["lastRelayed", createHashMap],
    // The network.
    ["served", createHashMap],
    ["allowances", createHashMap],
    ["topics", createHashMap],
    // Polls.
    ["questions", createHashMap],
    ["openPolls", createHashMap],
    ["pollCallbacks", createHashMap]
]] call FF_main_fnc_createState;

private _labels = ["STR_FF_Main_allowJournal", "STR_FF_Main_allowJournal_tip"];
["FF_main_allowJournal", "CHECKBOX", _labels, ["FF Horror", "STR_FF_Main_serverSettings"], true, 1] call CBA_fnc_addSetting;

if (is3DEN) exitWith {};

// The game does not save localNamespace, so a mission variable carries the states into a save. Its name
// is random, so that no other machine can overwrite it.
private _carrier = format ["FF_main_saved_%1_%2", floor random 999999, floor random 999999];
missionNamespace setVariable [_carrier, localNamespace getVariable "FF_states"];
private _restore = compile format ["%1 call FF_main_fnc_restoreStates", str _carrier];
addMissionEventHandler ["Loaded", _restore];
addMissionEventHandler ["Loaded", {call FF_main_fnc_probeLibrary}];
// CBA raises this from its own Loaded handler, which runs before ours.
["CBA_SettingChanged", _restore] call CBA_fnc_addEventHandler;

["server"] call FF_main_fnc_createTopic;
["modules"] call FF_main_fnc_createTopic;
["modules", {
    {
        _x params ["_section", "_pairs"];
        [_section, "module", _pairs] call FF_main_fnc_setLayer;
        [_section] call FF_main_fnc_askFor;
    } forEach _this;
}] call FF_main_fnc_onShared;

["FF_main_fnc_relay", 30, 100, 500000, {
    params ["_request", "_cause"];
    private _reply = [_request param [0], [_cause, CODE_OVER_LIMIT]];
    [_reply, "FF_main_fnc_relayReply", call FF_main_fnc_sender] call FF_main_fnc_toMachine;
}] call FF_main_fnc_serve;
["FF_main_fnc_sendSnapshot", 0.1, 2, 10] call FF_main_fnc_serve;
["FF_main_fnc_openPoll", 1, 5, 100] call FF_main_fnc_serve;
["FF_main_fnc_noteAnswer", 5, 20, 16000] call FF_main_fnc_serve;

["diagnosis", {
    private _version = STATE get "libraryVersion";
    createHashMapFromArray [
        ["addons", VERSION_TEXT],
        ["library", [_version, "-"] select (_version == "")],
        ["state", call FF_main_fnc_libraryState],
        ["warnings", STATE get "warningLines" select [0, 20] apply {_x select [0, 400]}]
    ]
}] call FF_main_fnc_addQuestion;

call FF_main_fnc_probeLibrary;
call FF_main_fnc_initJournal;
if (isDedicated) then {call FF_main_fnc_explainLibrary};
if (isServer) then {
    addMissionEventHandler ["PlayerDisconnected", {
        params ["", "", "", "", "_machine"];
        [_machine] call FF_main_fnc_dropPlayer;
    }];
};

// After a loaded save, CBA raises this for each setting of every mod. Reading ours again each time is slow.
["CBA_SettingChanged", {
    params ["_name", "_value"];
    if (toLower _name find "ff" != 0 || {[STATE get "cbaValues" get _name] isEqualTo [_value]}) exitWith {};
    (STATE get "cbaValues") set [_name, +[_value] select 0];
    call FF_main_fnc_forgetCbaSettings;
}] call CBA_fnc_addEventHandler;

["CBA_settingsInitialized", {
    // The main menu is a mission too, with no display but the first.
    if (STATE get "isReady" || {!isMultiplayer && {allDisplays isEqualTo [findDisplay 0]}}) exitWith {};

    call FF_main_fnc_forgetCbaSettings;
    STATE set ["isReady", true];
    if (isServer) then {[[], "FF_main_fnc_sendSnapshot"] call FF_main_fnc_toServer} else {[] call FF_main_fnc_awaitSnapshot};

    // A mission may set its variables at any time, and no event tells of that.
    if (isServer) then {[{call FF_main_fnc_checkJournal}, 3] call CBA_fnc_addPerFrameHandler};
    [{
        params ["", "_handler"];
        if (call FF_main_fnc_startAsked) then {[_handler] call CBA_fnc_removePerFrameHandler};
    }, 1] call CBA_fnc_addPerFrameHandler;
}] call CBA_fnc_addEventHandler;
