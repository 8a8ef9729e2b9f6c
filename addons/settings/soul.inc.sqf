// Written by `cargo xtask generate`. Do not edit.
FF_settings_tables pushBack ["soul", "FF_horror_", [
    ["enabled", "type", [true], true],
    ["preset", "choice", ["classic", "night"], "classic"],
    ["journal", "type", [true], false],
    ["keepLoadout", "type", [true], true],
    ["lives", "number", [-1, 1000, true], -1],
    ["livesScope", "choice", ["player", "group", "side"], "player"],
    ["rememberDead", "type", [true], false],
    ["deadVoice", "choice", ["unchanged", "spectator"], "unchanged"],
    ["wakeKey", "number", [1, 255, true], 57],
    ["wakeMode", "choice", ["mash", "hold", "automatic"], "mash"],
    ["stillCamera", "type", [true], false],
    ["dimFlash", "type", [true], false],
    ["wakeGoal", "number", [1, 1000, false], 100],
    ["wakePerPress", "number", [0.1, 1000, false], 5],
    ["maxPressRate", "number", [1, 30, false], 8],
    ["assistedPressRate", "number", [1, 30, false], 4],
    ["wakeDecay", "number", [0, 100, false], 4],
    ["unshieldedDecay", "number", [0, 1000, false], 40],
    ["unshieldedCap", "number", [0, 1, false], 0.3],
    ["noKeysTimeout", "number", [1, 600, false], 10],
    ["shieldDistance", "number", [1, 50, false], 5],
    ["markerDistance", "number", [0, 1000, false], 50],
    ["wipeTimeout", "number", [0, 3600, false], 30],
    ["wipeScope", "choice", ["side", "group", "nearby"], "side"],
    ["helpRadius", "number", [1, 50000, false], 500],
    ["watchWhileWaiting", "type", [true], false],
    ["unshieldedTimeout", "number", [0, 3600, false], 0],
    ["unreachableTimeout", "number", [0, 3600, false], 300],
    ["orbitRadius", "number", [0.5, 50, false], 3],
    ["orbitHeight", "number", [0, 50, false], 1.8],
    ["orbitSpeed", "number", [0, 10, false], 1.8],
    ["riseHeight", "number", [0, 50, false], 1.2],
    ["riseSeconds", "number", [0.1, 60, false], 3],
    ["arrivalSeconds", "number", [0.1, 60, false], 2],
    ["destinationClasses", "names", [], []],
    ["searchRadius", "number", [1, 5000, false], 500],
    ["farAltars", "type", [true], false],
    ["leashSlack", "number", [0, 5000, false], 0],
    ["searchInterval", "number", [0.25, 30, false], 1],
    ["departureDistance", "number", [0, 100, false], 3],
    ["arrivalDistance", "number", [0.5, 100, false], 3],
    ["showLines", "type", [true], true],
    ["noCandidateTimeout", "number", [1, 3600, false], 60],
    ["seekTimeout", "number", [1, 3600, false], 180],
    ["callbackTimeout", "number", [0.5, 120, false], 10],
    ["findDestinations", "type", [{}]],
    ["onDestination", "type", [{}]],
    ["resolveSpawn", "type", [{}]],
    ["onRespawn", "type", [{}]]
], [
    ["journal", true],
    ["rememberDead", true],
    ["deadVoice", "spectator"],
    ["wipeScope", "nearby"],
    ["watchWhileWaiting", true],
    ["unshieldedTimeout", 240],
    ["farAltars", true],
    ["leashSlack", 150]
]];

["FF_horror_enabled", "CHECKBOX", ["STR_FF_Settings_soul_enabled", "STR_FF_Settings_soul_enabled_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], true, 1] call CBA_fnc_addSetting;
["FF_horror_journal", "CHECKBOX", ["STR_FF_Settings_soul_journal", "STR_FF_Settings_soul_journal_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], false, 1] call CBA_fnc_addSetting;
["FF_horror_keepLoadout", "CHECKBOX", ["STR_FF_Settings_soul_keepLoadout", "STR_FF_Settings_soul_keepLoadout_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], true, 1] call CBA_fnc_addSetting;
["FF_horror_lives", "SLIDER", ["STR_FF_Settings_soul_lives", "STR_FF_Settings_soul_lives_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [-1, 1000, -1, 0], 1] call CBA_fnc_addSetting;
["FF_horror_livesScope", "LIST", ["STR_FF_Settings_soul_livesScope", "STR_FF_Settings_soul_livesScope_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [["player", "group", "side"], ["player", "group", "side"], 0], 1] call CBA_fnc_addSetting;
["FF_horror_rememberDead", "CHECKBOX", ["STR_FF_Settings_soul_rememberDead", "STR_FF_Settings_soul_rememberDead_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], false, 1] call CBA_fnc_addSetting;
["FF_horror_deadVoice", "LIST", ["STR_FF_Settings_soul_deadVoice", "STR_FF_Settings_soul_deadVoice_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [["unchanged", "spectator"], ["unchanged", "spectator"], 0], 1] call CBA_fnc_addSetting;
["FF_horror_wakeKey", "SLIDER", ["STR_FF_Settings_soul_wakeKey", "STR_FF_Settings_soul_wakeKey_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [1, 255, 57, 0], 2] call CBA_fnc_addSetting;
["FF_horror_wakeMode", "LIST", ["STR_FF_Settings_soul_wakeMode", "STR_FF_Settings_soul_wakeMode_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [["mash", "hold", "automatic"], ["mash", "hold", "automatic"], 0], 2] call CBA_fnc_addSetting;
["FF_horror_stillCamera", "CHECKBOX", ["STR_FF_Settings_soul_stillCamera", "STR_FF_Settings_soul_stillCamera_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], false, 2] call CBA_fnc_addSetting;
["FF_horror_dimFlash", "CHECKBOX", ["STR_FF_Settings_soul_dimFlash", "STR_FF_Settings_soul_dimFlash_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], false, 2] call CBA_fnc_addSetting;
["FF_horror_wakeGoal", "SLIDER", ["STR_FF_Settings_soul_wakeGoal", "STR_FF_Settings_soul_wakeGoal_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [1, 1000, 100, 1], 1] call CBA_fnc_addSetting;
["FF_horror_wakePerPress", "SLIDER", ["STR_FF_Settings_soul_wakePerPress", "STR_FF_Settings_soul_wakePerPress_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [0.1, 1000, 5, 1], 1] call CBA_fnc_addSetting;
["FF_horror_maxPressRate", "SLIDER", ["STR_FF_Settings_soul_maxPressRate", "STR_FF_Settings_soul_maxPressRate_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [1, 30, 8, 2], 1] call CBA_fnc_addSetting;
["FF_horror_assistedPressRate", "SLIDER", ["STR_FF_Settings_soul_assistedPressRate", "STR_FF_Settings_soul_assistedPressRate_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [1, 30, 4, 2], 1] call CBA_fnc_addSetting;
["FF_horror_wakeDecay", "SLIDER", ["STR_FF_Settings_soul_wakeDecay", "STR_FF_Settings_soul_wakeDecay_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [0, 100, 4, 2], 1] call CBA_fnc_addSetting;
["FF_horror_unshieldedDecay", "SLIDER", ["STR_FF_Settings_soul_unshieldedDecay", "STR_FF_Settings_soul_unshieldedDecay_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [0, 1000, 40, 1], 1] call CBA_fnc_addSetting;
["FF_horror_unshieldedCap", "SLIDER", ["STR_FF_Settings_soul_unshieldedCap", "STR_FF_Settings_soul_unshieldedCap_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [0, 1, 0.3, 3], 1] call CBA_fnc_addSetting;
["FF_horror_noKeysTimeout", "SLIDER", ["STR_FF_Settings_soul_noKeysTimeout", "STR_FF_Settings_soul_noKeysTimeout_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [1, 600, 10, 1], 1] call CBA_fnc_addSetting;
["FF_horror_shieldDistance", "SLIDER", ["STR_FF_Settings_soul_shieldDistance", "STR_FF_Settings_soul_shieldDistance_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [1, 50, 5, 2], 1] call CBA_fnc_addSetting;
["FF_horror_markerDistance", "SLIDER", ["STR_FF_Settings_soul_markerDistance", "STR_FF_Settings_soul_markerDistance_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [0, 1000, 50, 1], 1] call CBA_fnc_addSetting;
["FF_horror_wipeTimeout", "SLIDER", ["STR_FF_Settings_soul_wipeTimeout", "STR_FF_Settings_soul_wipeTimeout_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [0, 3600, 30, 1], 1] call CBA_fnc_addSetting;
["FF_horror_wipeScope", "LIST", ["STR_FF_Settings_soul_wipeScope", "STR_FF_Settings_soul_wipeScope_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [["side", "group", "nearby"], ["side", "group", "nearby"], 0], 1] call CBA_fnc_addSetting;
["FF_horror_helpRadius", "SLIDER", ["STR_FF_Settings_soul_helpRadius", "STR_FF_Settings_soul_helpRadius_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [1, 50000, 500, 1], 1] call CBA_fnc_addSetting;
["FF_horror_watchWhileWaiting", "CHECKBOX", ["STR_FF_Settings_soul_watchWhileWaiting", "STR_FF_Settings_soul_watchWhileWaiting_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], false, 1] call CBA_fnc_addSetting;
["FF_horror_unshieldedTimeout", "SLIDER", ["STR_FF_Settings_soul_unshieldedTimeout", "STR_FF_Settings_soul_unshieldedTimeout_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [0, 3600, 0, 1], 1] call CBA_fnc_addSetting;
["FF_horror_unreachableTimeout", "SLIDER", ["STR_FF_Settings_soul_unreachableTimeout", "STR_FF_Settings_soul_unreachableTimeout_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [0, 3600, 300, 1], 1] call CBA_fnc_addSetting;
["FF_horror_orbitRadius", "SLIDER", ["STR_FF_Settings_soul_orbitRadius", "STR_FF_Settings_soul_orbitRadius_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [0.5, 50, 3, 2], 1] call CBA_fnc_addSetting;
["FF_horror_orbitHeight", "SLIDER", ["STR_FF_Settings_soul_orbitHeight", "STR_FF_Settings_soul_orbitHeight_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [0, 50, 1.8, 2], 1] call CBA_fnc_addSetting;
["FF_horror_orbitSpeed", "SLIDER", ["STR_FF_Settings_soul_orbitSpeed", "STR_FF_Settings_soul_orbitSpeed_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [0, 10, 1.8, 2], 1] call CBA_fnc_addSetting;
["FF_horror_riseHeight", "SLIDER", ["STR_FF_Settings_soul_riseHeight", "STR_FF_Settings_soul_riseHeight_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [0, 50, 1.2, 2], 1] call CBA_fnc_addSetting;
["FF_horror_riseSeconds", "SLIDER", ["STR_FF_Settings_soul_riseSeconds", "STR_FF_Settings_soul_riseSeconds_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [0.1, 60, 3, 2], 1] call CBA_fnc_addSetting;
["FF_horror_arrivalSeconds", "SLIDER", ["STR_FF_Settings_soul_arrivalSeconds", "STR_FF_Settings_soul_arrivalSeconds_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [0.1, 60, 2, 2], 1] call CBA_fnc_addSetting;
["FF_horror_destinationClasses", "EDITBOX", ["STR_FF_Settings_soul_destinationClasses", "STR_FF_Settings_soul_destinationClasses_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], "", 1] call CBA_fnc_addSetting;
["FF_horror_searchRadius", "SLIDER", ["STR_FF_Settings_soul_searchRadius", "STR_FF_Settings_soul_searchRadius_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [1, 5000, 500, 1], 1] call CBA_fnc_addSetting;
["FF_horror_farAltars", "CHECKBOX", ["STR_FF_Settings_soul_farAltars", "STR_FF_Settings_soul_farAltars_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], false, 1] call CBA_fnc_addSetting;
["FF_horror_leashSlack", "SLIDER", ["STR_FF_Settings_soul_leashSlack", "STR_FF_Settings_soul_leashSlack_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [0, 5000, 0, 1], 1] call CBA_fnc_addSetting;
["FF_horror_searchInterval", "SLIDER", ["STR_FF_Settings_soul_searchInterval", "STR_FF_Settings_soul_searchInterval_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [0.25, 30, 1, 2], 1] call CBA_fnc_addSetting;
["FF_horror_departureDistance", "SLIDER", ["STR_FF_Settings_soul_departureDistance", "STR_FF_Settings_soul_departureDistance_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [0, 100, 3, 2], 1] call CBA_fnc_addSetting;
["FF_horror_arrivalDistance", "SLIDER", ["STR_FF_Settings_soul_arrivalDistance", "STR_FF_Settings_soul_arrivalDistance_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [0.5, 100, 3, 2], 1] call CBA_fnc_addSetting;
["FF_horror_showLines", "CHECKBOX", ["STR_FF_Settings_soul_showLines", "STR_FF_Settings_soul_showLines_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], true, 1] call CBA_fnc_addSetting;
["FF_horror_noCandidateTimeout", "SLIDER", ["STR_FF_Settings_soul_noCandidateTimeout", "STR_FF_Settings_soul_noCandidateTimeout_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [1, 3600, 60, 1], 1] call CBA_fnc_addSetting;
["FF_horror_seekTimeout", "SLIDER", ["STR_FF_Settings_soul_seekTimeout", "STR_FF_Settings_soul_seekTimeout_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [1, 3600, 180, 1], 1] call CBA_fnc_addSetting;
["FF_horror_callbackTimeout", "SLIDER", ["STR_FF_Settings_soul_callbackTimeout", "STR_FF_Settings_soul_callbackTimeout_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [0.5, 120, 10, 1], 1] call CBA_fnc_addSetting;
