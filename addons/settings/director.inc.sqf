// Written by `cargo xtask generate`. Do not edit.
FF_settings_tables pushBack ["director", "FFATM_", [
    ["enabled", "type", [true], false],
    ["preset", "choice", ["classic", "night"], "classic"],
    ["journal", "type", [true], false],
    ["debugEnabled", "type", [true], false],
    ["playerSides", "sides", [], [west]],
    ["enemySides", "sides", [], [east]],
    ["zombiesOnAnySide", "type", [true], false],
    ["zombieProfile", "type", [{}]],
    ["scope", "choice", ["all", "proximity", "group"], "all"],
    ["audienceJoin", "number", [1, 10000, false], 150],
    ["audienceSplit", "number", [1, 20000, false], 300],
    ["audienceDelay", "number", [0, 120, false], 10],
    ["scanInterval", "number", [2, 6, false], 2],
    ["scanRadius", "number", [10, 500, false], 120],
    ["awareThreshold", "number", [0.01, 4, false], 1.5],
    ["sightRadius", "number", [0, 500, false], 60],
    ["sightRays", "number", [0, 32, true], 8],
    ["sightMemory", "number", [1, 60, false], 6],
    ["sightVisibility", "number", [0.01, 1, false], 0.2],
    ["shotWindow", "number", [2, 30, false], 6],
    ["reportMaxAge", "number", [7, 60, false], 8],
    ["urgencyFactor", "number", [1, 10, false], 2],
    ["crowdRadius", "number", [0, 500, false], 30],
    ["crowdFloor", "number", [0, 1, false], 0.8],
    ["dangerPressure", "number", [0, 100, false], 10],
    ["shotPressure", "number", [0, 100, false], 2],
    ["maxShotPressure", "number", [0, 100, false], 20],
    ["threatRiseTime", "number", [0.1, 120, false], 6],
    ["threatFallRate", "number", [0.01, 100, false], 2],
    ["maxCharge", "number", [0, 100, false], 35],
    ["chargeFallRate", "number", [0.01, 100, false], 1.5],
    ["tensionEnter", "number", [1, 100, false], 25],
    ["tensionExit", "number", [1, 100, false], 10],
    ["combatEnter", "number", [1, 100, false], 75],
    ["combatExit", "number", [1, 100, false], 40],
    ["combatExitDelay", "number", [0, 600, false], 8],
    ["steepThreat", "number", [1, 100, false], 15],
    ["steepSlope", "number", [0.1, 100, false], 4],
    ["steepWindow", "number", [1, 30, false], 4],
    ["jumpEnemies", "number", [1, 1000, true], 15],
    ["jumpShots", "number", [0, 100, false], 4],
    ["jumpPressure", "number", [1, 100, false], 75],
    ["extraTracks", "type", [[], createHashMap], []],
    ["moodPools", "type", [[], createHashMap], createHashMap],
    ["volume", "number", [0, 2, false], 0.5],
    ["playerVolume", "number", [0, 2, false], 1],
    ["mute", "type", [true], false],
    ["fadeOutDown", "number", [0, 60, false], 10],
    ["fadeInDown", "number", [0, 60, false], 10],
    ["fadeOutUp", "number", [0, 60, false], 1],
    ["fadeInUp", "number", [0, 60, false], 2],
    ["resumeDelay", "number", [0, 60, false], 2],
    ["quietGap", "number", [0, 3600, false], 0],
    ["minMoodSeconds", "number", [0, 600, false], 0],
    ["cueSeconds", "number", [1, 3600, false], 60],
    ["overlayQuiet", "number", [0, 1, false], 1],
    ["overlayTension", "number", [0, 1, false], 0.6],
    ["overlayCombat", "number", [0, 1, false], 0.2],
    ["pacing", "choice", ["off", "advise", "auto"], "off"],
    ["hordeInterval", "number", [5, 7200, false], 240],
    ["hordeRamp", "number", [0, 5, false], 0.25],
    ["hordeRetrySeconds", "number", [5, 600, false], 30],
    ["peakIntensity", "number", [1, 100, false], 70],
    ["peakSeconds", "number", [0, 600, false], 15],
    ["restIntensity", "number", [1, 100, false], 20],
    ["restSeconds", "number", [0, 3600, false], 120],
    ["woundIntensity", "number", [0, 100, false], 1],
    ["downedIntensity", "number", [0, 100, false], 50],
    ["intensityFallRate", "number", [0.01, 100, false], 2],
    ["hordePools", "type", [[], createHashMap], [["default", [["Zombie_O_Walker_Civ", 5], ["Zombie_O_Shambler_Civ", 3], ["Zombie_O_RC_Civ", 2], ["Zombie_O_RA_Civ", 1], ["Zombie_O_Crawler_Civ", 1]]], ["walkers", [["Zombie_O_Walker_Civ", 2], ["Zombie_O_Shambler_Civ", 1]]], ["runners", [["Zombie_O_RA_Civ", 1], ["Zombie_O_RC_Civ", 1]]]]],
    ["maxHordeUnits", "number", [0, 1000, true], 60],
    ["hordeSize", "number", [1, 200, true], 8],
    ["hordeGrowth", "number", [0, 5, false], 0.5],
    ["hordePlayerRadius", "number", [0, 2000, false], 150],
    ["hordeMinDistance", "number", [0, 1000, false], 30],
    ["hordeSightRange", "number", [0, 2000, false], 300],
    ["hordeSearchRadius", "number", [10, 2500, false], 400],
    ["hordeCue", "choice", ["spawn", "contact"], "spawn"],
    ["hordeContactDistance", "number", [5, 500, false], 60],
    ["hordeApproach", "choice", ["hidden", "behind"], "hidden"],
    ["hordeBehindDistance", "number", [0, 2000, false], 80],
    ["hordeDarkSight", "number", [0, 1, false], 0.4],
    ["hordeFogSight", "number", [0, 1, false], 0.2],
    ["hordeOwner", "choice", ["server", "headless"], "server"],
    ["hordeRetireSeconds", "number", [0, 3600, false], 0],
    ["hordeRetireDistance", "number", [10, 10000, false], 600],
    ["hordeCorpseSeconds", "number", [0, 86400, false], 600],
    ["maxHordeCorpses", "number", [0, 1000, true], 100],
    ["sanctuaries", "type", [[], createHashMap], []]
], [
    ["journal", true],
    ["zombiesOnAnySide", true],
    ["scope", "proximity"],
    ["quietGap", 120],
    ["minMoodSeconds", 30],
    ["pacing", "advise"],
    ["maxHordeUnits", 160],
    ["hordeCue", "contact"],
    ["hordeApproach", "behind"],
    ["hordeOwner", "headless"],
    ["hordeRetireSeconds", 120]
]];

["FFATM_enabled", "CHECKBOX", ["STR_FF_Settings_director_enabled", "STR_FF_Settings_director_enabled_tip"], ["FF Horror", "STR_FF_Settings_director_category"], false, 1] call CBA_fnc_addSetting;
["FFATM_journal", "CHECKBOX", ["STR_FF_Settings_director_journal", "STR_FF_Settings_director_journal_tip"], ["FF Horror", "STR_FF_Settings_director_category"], false, 1] call CBA_fnc_addSetting;
["FFATM_debugEnabled", "CHECKBOX", ["STR_FF_Settings_director_debugEnabled", "STR_FF_Settings_director_debugEnabled_tip"], ["FF Horror", "STR_FF_Settings_director_category"], false, 1] call CBA_fnc_addSetting;
["FFATM_zombiesOnAnySide", "CHECKBOX", ["STR_FF_Settings_director_zombiesOnAnySide", "STR_FF_Settings_director_zombiesOnAnySide_tip"], ["FF Horror", "STR_FF_Settings_director_category"], false, 1] call CBA_fnc_addSetting;
["FFATM_scope", "LIST", ["STR_FF_Settings_director_scope", "STR_FF_Settings_director_scope_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [["all", "proximity", "group"], ["all", "proximity", "group"], 0], 1] call CBA_fnc_addSetting;
["FFATM_audienceJoin", "SLIDER", ["STR_FF_Settings_director_audienceJoin", "STR_FF_Settings_director_audienceJoin_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [1, 10000, 150, 1], 1] call CBA_fnc_addSetting;
["FFATM_audienceSplit", "SLIDER", ["STR_FF_Settings_director_audienceSplit", "STR_FF_Settings_director_audienceSplit_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [1, 20000, 300, 1], 1] call CBA_fnc_addSetting;
["FFATM_audienceDelay", "SLIDER", ["STR_FF_Settings_director_audienceDelay", "STR_FF_Settings_director_audienceDelay_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 120, 10, 1], 1] call CBA_fnc_addSetting;
["FFATM_scanInterval", "SLIDER", ["STR_FF_Settings_director_scanInterval", "STR_FF_Settings_director_scanInterval_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [2, 6, 2, 2], 1] call CBA_fnc_addSetting;
["FFATM_scanRadius", "SLIDER", ["STR_FF_Settings_director_scanRadius", "STR_FF_Settings_director_scanRadius_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [10, 500, 120, 1], 1] call CBA_fnc_addSetting;
["FFATM_awareThreshold", "SLIDER", ["STR_FF_Settings_director_awareThreshold", "STR_FF_Settings_director_awareThreshold_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0.01, 4, 1.5, 2], 1] call CBA_fnc_addSetting;
["FFATM_sightRadius", "SLIDER", ["STR_FF_Settings_director_sightRadius", "STR_FF_Settings_director_sightRadius_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 500, 60, 1], 1] call CBA_fnc_addSetting;
["FFATM_sightRays", "SLIDER", ["STR_FF_Settings_director_sightRays", "STR_FF_Settings_director_sightRays_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 32, 8, 0], 1] call CBA_fnc_addSetting;
["FFATM_sightMemory", "SLIDER", ["STR_FF_Settings_director_sightMemory", "STR_FF_Settings_director_sightMemory_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [1, 60, 6, 2], 1] call CBA_fnc_addSetting;
["FFATM_sightVisibility", "SLIDER", ["STR_FF_Settings_director_sightVisibility", "STR_FF_Settings_director_sightVisibility_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0.01, 1, 0.2, 3], 1] call CBA_fnc_addSetting;
["FFATM_shotWindow", "SLIDER", ["STR_FF_Settings_director_shotWindow", "STR_FF_Settings_director_shotWindow_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [2, 30, 6, 2], 1] call CBA_fnc_addSetting;
["FFATM_reportMaxAge", "SLIDER", ["STR_FF_Settings_director_reportMaxAge", "STR_FF_Settings_director_reportMaxAge_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [7, 60, 8, 2], 1] call CBA_fnc_addSetting;
["FFATM_urgencyFactor", "SLIDER", ["STR_FF_Settings_director_urgencyFactor", "STR_FF_Settings_director_urgencyFactor_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [1, 10, 2, 2], 1] call CBA_fnc_addSetting;
["FFATM_crowdRadius", "SLIDER", ["STR_FF_Settings_director_crowdRadius", "STR_FF_Settings_director_crowdRadius_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 500, 30, 1], 1] call CBA_fnc_addSetting;
["FFATM_crowdFloor", "SLIDER", ["STR_FF_Settings_director_crowdFloor", "STR_FF_Settings_director_crowdFloor_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 1, 0.8, 3], 1] call CBA_fnc_addSetting;
["FFATM_dangerPressure", "SLIDER", ["STR_FF_Settings_director_dangerPressure", "STR_FF_Settings_director_dangerPressure_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 100, 10, 2], 1] call CBA_fnc_addSetting;
["FFATM_shotPressure", "SLIDER", ["STR_FF_Settings_director_shotPressure", "STR_FF_Settings_director_shotPressure_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 100, 2, 2], 1] call CBA_fnc_addSetting;
["FFATM_maxShotPressure", "SLIDER", ["STR_FF_Settings_director_maxShotPressure", "STR_FF_Settings_director_maxShotPressure_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 100, 20, 2], 1] call CBA_fnc_addSetting;
["FFATM_threatRiseTime", "SLIDER", ["STR_FF_Settings_director_threatRiseTime", "STR_FF_Settings_director_threatRiseTime_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0.1, 120, 6, 1], 1] call CBA_fnc_addSetting;
["FFATM_threatFallRate", "SLIDER", ["STR_FF_Settings_director_threatFallRate", "STR_FF_Settings_director_threatFallRate_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0.01, 100, 2, 2], 1] call CBA_fnc_addSetting;
["FFATM_maxCharge", "SLIDER", ["STR_FF_Settings_director_maxCharge", "STR_FF_Settings_director_maxCharge_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 100, 35, 2], 1] call CBA_fnc_addSetting;
["FFATM_chargeFallRate", "SLIDER", ["STR_FF_Settings_director_chargeFallRate", "STR_FF_Settings_director_chargeFallRate_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0.01, 100, 1.5, 2], 1] call CBA_fnc_addSetting;
["FFATM_tensionEnter", "SLIDER", ["STR_FF_Settings_director_tensionEnter", "STR_FF_Settings_director_tensionEnter_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [1, 100, 25, 2], 1] call CBA_fnc_addSetting;
["FFATM_tensionExit", "SLIDER", ["STR_FF_Settings_director_tensionExit", "STR_FF_Settings_director_tensionExit_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [1, 100, 10, 2], 1] call CBA_fnc_addSetting;
["FFATM_combatEnter", "SLIDER", ["STR_FF_Settings_director_combatEnter", "STR_FF_Settings_director_combatEnter_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [1, 100, 75, 2], 1] call CBA_fnc_addSetting;
["FFATM_combatExit", "SLIDER", ["STR_FF_Settings_director_combatExit", "STR_FF_Settings_director_combatExit_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [1, 100, 40, 2], 1] call CBA_fnc_addSetting;
["FFATM_combatExitDelay", "SLIDER", ["STR_FF_Settings_director_combatExitDelay", "STR_FF_Settings_director_combatExitDelay_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 600, 8, 1], 1] call CBA_fnc_addSetting;
["FFATM_steepThreat", "SLIDER", ["STR_FF_Settings_director_steepThreat", "STR_FF_Settings_director_steepThreat_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [1, 100, 15, 2], 1] call CBA_fnc_addSetting;
["FFATM_steepSlope", "SLIDER", ["STR_FF_Settings_director_steepSlope", "STR_FF_Settings_director_steepSlope_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0.1, 100, 4, 2], 1] call CBA_fnc_addSetting;
["FFATM_steepWindow", "SLIDER", ["STR_FF_Settings_director_steepWindow", "STR_FF_Settings_director_steepWindow_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [1, 30, 4, 2], 1] call CBA_fnc_addSetting;
["FFATM_jumpEnemies", "SLIDER", ["STR_FF_Settings_director_jumpEnemies", "STR_FF_Settings_director_jumpEnemies_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [1, 1000, 15, 0], 1] call CBA_fnc_addSetting;
["FFATM_jumpShots", "SLIDER", ["STR_FF_Settings_director_jumpShots", "STR_FF_Settings_director_jumpShots_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 100, 4, 2], 1] call CBA_fnc_addSetting;
["FFATM_jumpPressure", "SLIDER", ["STR_FF_Settings_director_jumpPressure", "STR_FF_Settings_director_jumpPressure_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [1, 100, 75, 2], 1] call CBA_fnc_addSetting;
["FFATM_volume", "SLIDER", ["STR_FF_Settings_director_volume", "STR_FF_Settings_director_volume_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 2, 0.5, 2], 1] call CBA_fnc_addSetting;
["FFATM_playerVolume", "SLIDER", ["STR_FF_Settings_director_playerVolume", "STR_FF_Settings_director_playerVolume_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 2, 1, 2], 2] call CBA_fnc_addSetting;
["FFATM_mute", "CHECKBOX", ["STR_FF_Settings_director_mute", "STR_FF_Settings_director_mute_tip"], ["FF Horror", "STR_FF_Settings_director_category"], false, 2] call CBA_fnc_addSetting;
["FFATM_fadeOutDown", "SLIDER", ["STR_FF_Settings_director_fadeOutDown", "STR_FF_Settings_director_fadeOutDown_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 60, 10, 2], 1] call CBA_fnc_addSetting;
["FFATM_fadeInDown", "SLIDER", ["STR_FF_Settings_director_fadeInDown", "STR_FF_Settings_director_fadeInDown_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 60, 10, 2], 1] call CBA_fnc_addSetting;
["FFATM_fadeOutUp", "SLIDER", ["STR_FF_Settings_director_fadeOutUp", "STR_FF_Settings_director_fadeOutUp_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 60, 1, 2], 1] call CBA_fnc_addSetting;
["FFATM_fadeInUp", "SLIDER", ["STR_FF_Settings_director_fadeInUp", "STR_FF_Settings_director_fadeInUp_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 60, 2, 2], 1] call CBA_fnc_addSetting;
["FFATM_resumeDelay", "SLIDER", ["STR_FF_Settings_director_resumeDelay", "STR_FF_Settings_director_resumeDelay_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 60, 2, 2], 1] call CBA_fnc_addSetting;
["FFATM_quietGap", "SLIDER", ["STR_FF_Settings_director_quietGap", "STR_FF_Settings_director_quietGap_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 3600, 0, 1], 1] call CBA_fnc_addSetting;
["FFATM_minMoodSeconds", "SLIDER", ["STR_FF_Settings_director_minMoodSeconds", "STR_FF_Settings_director_minMoodSeconds_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 600, 0, 1], 1] call CBA_fnc_addSetting;
["FFATM_cueSeconds", "SLIDER", ["STR_FF_Settings_director_cueSeconds", "STR_FF_Settings_director_cueSeconds_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [1, 3600, 60, 1], 1] call CBA_fnc_addSetting;
["FFATM_overlayQuiet", "SLIDER", ["STR_FF_Settings_director_overlayQuiet", "STR_FF_Settings_director_overlayQuiet_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 1, 1, 3], 1] call CBA_fnc_addSetting;
["FFATM_overlayTension", "SLIDER", ["STR_FF_Settings_director_overlayTension", "STR_FF_Settings_director_overlayTension_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 1, 0.6, 3], 1] call CBA_fnc_addSetting;
["FFATM_overlayCombat", "SLIDER", ["STR_FF_Settings_director_overlayCombat", "STR_FF_Settings_director_overlayCombat_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 1, 0.2, 3], 1] call CBA_fnc_addSetting;
["FFATM_pacing", "LIST", ["STR_FF_Settings_director_pacing", "STR_FF_Settings_director_pacing_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [["off", "advise", "auto"], ["off", "advise", "auto"], 0], 1] call CBA_fnc_addSetting;
["FFATM_hordeInterval", "SLIDER", ["STR_FF_Settings_director_hordeInterval", "STR_FF_Settings_director_hordeInterval_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [5, 7200, 240, 1], 1] call CBA_fnc_addSetting;
["FFATM_hordeRamp", "SLIDER", ["STR_FF_Settings_director_hordeRamp", "STR_FF_Settings_director_hordeRamp_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 5, 0.25, 2], 1] call CBA_fnc_addSetting;
["FFATM_hordeRetrySeconds", "SLIDER", ["STR_FF_Settings_director_hordeRetrySeconds", "STR_FF_Settings_director_hordeRetrySeconds_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [5, 600, 30, 1], 1] call CBA_fnc_addSetting;
["FFATM_peakIntensity", "SLIDER", ["STR_FF_Settings_director_peakIntensity", "STR_FF_Settings_director_peakIntensity_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [1, 100, 70, 2], 1] call CBA_fnc_addSetting;
["FFATM_peakSeconds", "SLIDER", ["STR_FF_Settings_director_peakSeconds", "STR_FF_Settings_director_peakSeconds_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 600, 15, 1], 1] call CBA_fnc_addSetting;
["FFATM_restIntensity", "SLIDER", ["STR_FF_Settings_director_restIntensity", "STR_FF_Settings_director_restIntensity_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [1, 100, 20, 2], 1] call CBA_fnc_addSetting;
["FFATM_restSeconds", "SLIDER", ["STR_FF_Settings_director_restSeconds", "STR_FF_Settings_director_restSeconds_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 3600, 120, 1], 1] call CBA_fnc_addSetting;
["FFATM_woundIntensity", "SLIDER", ["STR_FF_Settings_director_woundIntensity", "STR_FF_Settings_director_woundIntensity_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 100, 1, 2], 1] call CBA_fnc_addSetting;
["FFATM_downedIntensity", "SLIDER", ["STR_FF_Settings_director_downedIntensity", "STR_FF_Settings_director_downedIntensity_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 100, 50, 2], 1] call CBA_fnc_addSetting;
["FFATM_intensityFallRate", "SLIDER", ["STR_FF_Settings_director_intensityFallRate", "STR_FF_Settings_director_intensityFallRate_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0.01, 100, 2, 2], 1] call CBA_fnc_addSetting;
["FFATM_maxHordeUnits", "SLIDER", ["STR_FF_Settings_director_maxHordeUnits", "STR_FF_Settings_director_maxHordeUnits_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 1000, 60, 0], 1] call CBA_fnc_addSetting;
["FFATM_hordeSize", "SLIDER", ["STR_FF_Settings_director_hordeSize", "STR_FF_Settings_director_hordeSize_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [1, 200, 8, 0], 1] call CBA_fnc_addSetting;
["FFATM_hordeGrowth", "SLIDER", ["STR_FF_Settings_director_hordeGrowth", "STR_FF_Settings_director_hordeGrowth_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 5, 0.5, 2], 1] call CBA_fnc_addSetting;
["FFATM_hordePlayerRadius", "SLIDER", ["STR_FF_Settings_director_hordePlayerRadius", "STR_FF_Settings_director_hordePlayerRadius_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 2000, 150, 1], 1] call CBA_fnc_addSetting;
["FFATM_hordeMinDistance", "SLIDER", ["STR_FF_Settings_director_hordeMinDistance", "STR_FF_Settings_director_hordeMinDistance_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 1000, 30, 1], 1] call CBA_fnc_addSetting;
["FFATM_hordeSightRange", "SLIDER", ["STR_FF_Settings_director_hordeSightRange", "STR_FF_Settings_director_hordeSightRange_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 2000, 300, 1], 1] call CBA_fnc_addSetting;
["FFATM_hordeSearchRadius", "SLIDER", ["STR_FF_Settings_director_hordeSearchRadius", "STR_FF_Settings_director_hordeSearchRadius_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [10, 2500, 400, 1], 1] call CBA_fnc_addSetting;
["FFATM_hordeCue", "LIST", ["STR_FF_Settings_director_hordeCue", "STR_FF_Settings_director_hordeCue_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [["spawn", "contact"], ["spawn", "contact"], 0], 1] call CBA_fnc_addSetting;
["FFATM_hordeContactDistance", "SLIDER", ["STR_FF_Settings_director_hordeContactDistance", "STR_FF_Settings_director_hordeContactDistance_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [5, 500, 60, 1], 1] call CBA_fnc_addSetting;
["FFATM_hordeApproach", "LIST", ["STR_FF_Settings_director_hordeApproach", "STR_FF_Settings_director_hordeApproach_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [["hidden", "behind"], ["hidden", "behind"], 0], 1] call CBA_fnc_addSetting;
["FFATM_hordeBehindDistance", "SLIDER", ["STR_FF_Settings_director_hordeBehindDistance", "STR_FF_Settings_director_hordeBehindDistance_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 2000, 80, 1], 1] call CBA_fnc_addSetting;
["FFATM_hordeDarkSight", "SLIDER", ["STR_FF_Settings_director_hordeDarkSight", "STR_FF_Settings_director_hordeDarkSight_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 1, 0.4, 3], 1] call CBA_fnc_addSetting;
["FFATM_hordeFogSight", "SLIDER", ["STR_FF_Settings_director_hordeFogSight", "STR_FF_Settings_director_hordeFogSight_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 1, 0.2, 3], 1] call CBA_fnc_addSetting;
["FFATM_hordeOwner", "LIST", ["STR_FF_Settings_director_hordeOwner", "STR_FF_Settings_director_hordeOwner_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [["server", "headless"], ["server", "headless"], 0], 1] call CBA_fnc_addSetting;
["FFATM_hordeRetireSeconds", "SLIDER", ["STR_FF_Settings_director_hordeRetireSeconds", "STR_FF_Settings_director_hordeRetireSeconds_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 3600, 0, 1], 1] call CBA_fnc_addSetting;
["FFATM_hordeRetireDistance", "SLIDER", ["STR_FF_Settings_director_hordeRetireDistance", "STR_FF_Settings_director_hordeRetireDistance_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [10, 10000, 600, 1], 1] call CBA_fnc_addSetting;
["FFATM_hordeCorpseSeconds", "SLIDER", ["STR_FF_Settings_director_hordeCorpseSeconds", "STR_FF_Settings_director_hordeCorpseSeconds_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 86400, 600, 1], 1] call CBA_fnc_addSetting;
["FFATM_maxHordeCorpses", "SLIDER", ["STR_FF_Settings_director_maxHordeCorpses", "STR_FF_Settings_director_maxHordeCorpses_tip"], ["FF Horror", "STR_FF_Settings_director_category"], [0, 1000, 100, 0], 1] call CBA_fnc_addSetting;
