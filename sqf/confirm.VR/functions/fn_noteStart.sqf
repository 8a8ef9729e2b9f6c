// Runs in preInit, and sets up the notes that later probes read.

CONFIRM_results = [];
CONFIRM_order = [];
CONFIRM_prompt = "";

["CBA_settingsInitialized", {
    CONFIRM_order pushBack "settings";
    // In the game this is still on the briefing map.
    playMusic "LeadTrack03_F";
}] call CBA_fnc_addEventHandler;

addMissionEventHandler ["Loaded", {
    if (isNil "CONFIRM_effect") exitWith {};
    CONFIRM_afterLoad = [ppEffectEnabled CONFIRM_effect, isNil {localNamespace getVariable "CONFIRM_local"}];
}];
