#include "script_component.hpp"

FF_main_warnings = [];
FF_main_isAnnounced = false;
FF_main_isReady = false;
FF_main_lastRequest = 0;
FF_main_inFlight = createHashMap;
FF_main_relayed = createHashMap;
// The functions that clients may call on the server. Each checks its own arguments and sender.
FF_main_served = ["FF_main_fnc_relay", "FF_main_fnc_openSurvey", "FF_main_fnc_noteAnswer"];

FF_main_surveys = createHashMap;
FF_main_surveyCallbacks = createHashMap;
// What every machine can be asked: [code that returns a HashMap, only curators may ask].
FF_main_topics = createHashMapFromArray [["diagnosis", [{
    createHashMapFromArray [
        ["addons", VERSION_TEXT],
        ["library", [FF_main_libraryVersion, "-"] select (FF_main_libraryVersion == "")],
        ["state", call FF_main_fnc_libraryState],
        ["warnings", FF_main_warnings select [0, 20]]
    ]
}, false]]];

// Rises when settings change other than through a config variable, so that a tick can tell for free.
FF_main_layerEdits = 0;
FF_main_sections = createHashMapFromArray (FF_settings_tables apply {
    _x params ["_name", "_prefix", "_table"];
    [_name, createHashMapFromArray [
        ["name", _name],
        ["prefix", _prefix],
        ["variable", _prefix + "config"],
        ["table", _table],
        ["seen", STALE],
        ["module", createHashMap],
        ["live", createHashMap],
        ["json", ""],
        ["slots", []],
        ["revision", 0],
        ["isAsked", false],
        ["starters", []]
    ]]
});

if (is3DEN) exitWith {};

call FF_main_fnc_probeLibrary;
addMissionEventHandler ["Loaded", {call FF_main_fnc_probeLibrary}];
if (isDedicated) then {call FF_main_fnc_useLibrary};
if (isServer) then {
    addMissionEventHandler ["PlayerDisconnected", {[_this select 4] call FF_main_fnc_dropPlayer}];
};

["CBA_SettingChanged", {
    {_y set ["seen", STALE]} forEach FF_main_sections;
    FF_main_layerEdits = FF_main_layerEdits + 1;
}] call CBA_fnc_addEventHandler;

["CBA_settingsInitialized", {
    // The main menu is a mission too, with no display but the first.
    if (!isMultiplayer && {allDisplays isEqualTo [findDisplay 0]}) exitWith {};

    {_y set ["seen", STALE]} forEach FF_main_sections;
    FF_main_layerEdits = FF_main_layerEdits + 1;
    FF_main_isReady = true;
    // A mission may set its variables at any time, and no event tells of that.
    [{
        if (call FF_main_fnc_startAsked) then {[_this select 1] call CBA_fnc_removePerFrameHandler};
    }, 1] call CBA_fnc_addPerFrameHandler;
}] call CBA_fnc_addEventHandler;
