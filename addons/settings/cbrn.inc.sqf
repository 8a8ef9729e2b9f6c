// Written by `cargo xtask generate`. Do not edit.
FF_settings_tables pushBack ["cbrn", "FF_cbrn_", [
    ["enabled", "type", [true], false],
    ["preset", "choice", ["classic", "night"], "classic"],
    ["journal", "type", [true], false],
    ["tickInterval", "number", [0.1, 5, false], 0.5],
    ["maxDanger", "number", [0.01, 1000, false], 10],
    ["zones", "paged", [[]], []],
    ["safeAreas", "paged", [[]], []],
    ["agents", "type", [[], createHashMap], []],
    ["gasAmmo", "type", [[], createHashMap], [["FF_Horror_GasGrenade",[["agent","toxic"],["radius",12],["innerRadius",6],["duration",60],["growSeconds",4],["fadeSeconds",15]]],["FF_Horror_TearGrenade",[["agent","tear"],["radius",12],["innerRadius",6],["duration",60],["growSeconds",4],["fadeSeconds",15]]],["FF_Horror_GasShell_82mm",[["radius",35],["innerRadius",20],["duration",120],["growSeconds",6],["fadeSeconds",30],["drift","wind"]]]]],
    ["safePredicate", "type", [{}]],
    ["dangerProvider", "type", [{}]],
    ["followWorldFog", "type", [true], false],
    ["fogDangerStart", "number", [0, 1, false], 0.2],
    ["fogDangerFull", "number", [0, 1, false], 0.8],
    ["fogTopASL", "number", [-100000, 100000, false]],
    ["fogTopProvider", "type", [{}]],
    ["fogTransition", "number", [0, 5000, false], 10],
    ["filterMinutes", "number", [0, 1440, false], 15],
    ["airMinutes", "number", [0, 1440, false], 30],
    ["suitFactor", "number", [0, 1, false], 0.75],
    ["suitLeak", "number", [0, 1, false], 0.2],
    ["maskModels", "type", [[], createHashMap], [["G_AirPurifyingRespirator_01_F", "G_AirPurifyingRespirator_01_nofilter_F"], ["G_AirPurifyingRespirator_02_black_F", "G_AirPurifyingRespirator_02_black_nofilter_F"], ["G_AirPurifyingRespirator_02_olive_F", "G_AirPurifyingRespirator_02_olive_nofilter_F"], ["G_AirPurifyingRespirator_02_sand_F", "G_AirPurifyingRespirator_02_sand_nofilter_F"]]],
    ["maskClasses", "names", [], ["kat_mask_M50", "kat_mask_M04", "Mask_M40", "Mask_M40_OD", "Mask_M50", "avon_fm12", "avon_fm12_strapless", "avon_ct12", "avon_ct12_strapless", "avon_SF12", "avon_SF12_strapless", "skn_m50_gas_mask", "skn_m04_gas_mask_blk", "GP21_GasmaskPS", "GP5Filter_RaspiratorPS", "GP7_RaspiratorPS", "SE_M17", "SE_S10"]],
    ["hoseMaskClasses", "names", [], ["G_RegulatorMask_F"]],
    ["packClasses", "names", [], ["B_SCBA_01_F", "B_CombinationUnitRespirator_01_F"]],
    ["suitClasses", "names", [], ["U_B_CBRN_Suit_01_MTP_F", "U_B_CBRN_Suit_01_Tropic_F", "U_B_CBRN_Suit_01_Wdl_F", "U_C_CBRN_Suit_01_Blue_F", "U_C_CBRN_Suit_01_White_F", "U_I_CBRN_Suit_01_AAF_F", "U_I_E_CBRN_Suit_01_EAF_F"]],
    ["filterClasses", "names", [], ["FF_Horror_Filter"]],
    ["spentFilterClass", "type", [""], "FF_Horror_FilterSpent"],
    ["detectorClasses", "names", [], ["ChemicalDetector_01_watch_F"]],
    ["damageThreshold", "number", [0.1, 100000, false], 10],
    ["damageAmount", "number", [0, 10, false], 0.15],
    ["damageType", "type", [""], "burn"],
    ["recoveryRate", "number", [0, 100, false], 0.25],
    ["collapseDose", "number", [0, 100000, false], 0],
    ["lethalDose", "number", [0, 100000, false], 0],
    ["respawnGrace", "number", [0, 3600, false], 0],
    ["painRate", "number", [0, 1, false], 0.02],
    ["missingSuitPainEnabled", "type", [true], false],
    ["stressRiseTime", "number", [0.1, 3600, false], 20],
    ["stressFallTime", "number", [0.1, 3600, false], 30],
    ["stressLoadFactor", "number", [1, 10, false], 2],
    ["stressStaminaCap", "number", [0, 1, false], 0.3],
    ["stressBlur", "number", [0, 10, false], 2],
    ["radioRangeFactor", "number", [0, 1, false], 0.5],
    ["affectAI", "type", [true], false],
    ["vehicleShelter", "choice", ["all", "enclosed"], "all"],
    ["zeusShelter", "choice", ["always", "interface"], "always"],
    ["lowSupplySeconds", "number", [0, 3600, false], 300],
    ["criticalSupplySeconds", "number", [0, 3600, false], 30],
    ["visibleGas", "type", [true], false],
    ["gasSounds", "type", [true], false],
    ["showSupplyBar", "type", [true], true],
    ["detectorVolume", "number", [0, 2, false], 1],
    ["onDangerChanged", "type", [{}]],
    ["onProtectionChanged", "type", [{}]]
], [
    ["journal", true],
    ["collapseDose", 60],
    ["lethalDose", 120],
    ["respawnGrace", 20],
    ["affectAI", true],
    ["vehicleShelter", "enclosed"],
    ["visibleGas", true],
    ["gasSounds", true]
]];

["FF_cbrn_enabled", "CHECKBOX", ["STR_FF_Settings_cbrn_enabled", "STR_FF_Settings_cbrn_enabled_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], false, 1] call CBA_fnc_addSetting;
["FF_cbrn_journal", "CHECKBOX", ["STR_FF_Settings_cbrn_journal", "STR_FF_Settings_cbrn_journal_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], false, 1] call CBA_fnc_addSetting;
["FF_cbrn_tickInterval", "SLIDER", ["STR_FF_Settings_cbrn_tickInterval", "STR_FF_Settings_cbrn_tickInterval_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [0.1, 5, 0.5, 2], 1] call CBA_fnc_addSetting;
["FF_cbrn_maxDanger", "SLIDER", ["STR_FF_Settings_cbrn_maxDanger", "STR_FF_Settings_cbrn_maxDanger_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [0.01, 1000, 10, 1], 1] call CBA_fnc_addSetting;
["FF_cbrn_followWorldFog", "CHECKBOX", ["STR_FF_Settings_cbrn_followWorldFog", "STR_FF_Settings_cbrn_followWorldFog_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], false, 1] call CBA_fnc_addSetting;
["FF_cbrn_fogDangerStart", "SLIDER", ["STR_FF_Settings_cbrn_fogDangerStart", "STR_FF_Settings_cbrn_fogDangerStart_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [0, 1, 0.2, 3], 1] call CBA_fnc_addSetting;
["FF_cbrn_fogDangerFull", "SLIDER", ["STR_FF_Settings_cbrn_fogDangerFull", "STR_FF_Settings_cbrn_fogDangerFull_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [0, 1, 0.8, 3], 1] call CBA_fnc_addSetting;
["FF_cbrn_fogTransition", "SLIDER", ["STR_FF_Settings_cbrn_fogTransition", "STR_FF_Settings_cbrn_fogTransition_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [0, 5000, 10, 1], 1] call CBA_fnc_addSetting;
["FF_cbrn_filterMinutes", "SLIDER", ["STR_FF_Settings_cbrn_filterMinutes", "STR_FF_Settings_cbrn_filterMinutes_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [0, 1440, 15, 1], 1] call CBA_fnc_addSetting;
["FF_cbrn_airMinutes", "SLIDER", ["STR_FF_Settings_cbrn_airMinutes", "STR_FF_Settings_cbrn_airMinutes_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [0, 1440, 30, 1], 1] call CBA_fnc_addSetting;
["FF_cbrn_suitFactor", "SLIDER", ["STR_FF_Settings_cbrn_suitFactor", "STR_FF_Settings_cbrn_suitFactor_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [0, 1, 0.75, 3], 1] call CBA_fnc_addSetting;
["FF_cbrn_suitLeak", "SLIDER", ["STR_FF_Settings_cbrn_suitLeak", "STR_FF_Settings_cbrn_suitLeak_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [0, 1, 0.2, 3], 1] call CBA_fnc_addSetting;
["FF_cbrn_maskClasses", "EDITBOX", ["STR_FF_Settings_cbrn_maskClasses", "STR_FF_Settings_cbrn_maskClasses_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], "kat_mask_M50, kat_mask_M04, Mask_M40, Mask_M40_OD, Mask_M50, avon_fm12, avon_fm12_strapless, avon_ct12, avon_ct12_strapless, avon_SF12, avon_SF12_strapless, skn_m50_gas_mask, skn_m04_gas_mask_blk, GP21_GasmaskPS, GP5Filter_RaspiratorPS, GP7_RaspiratorPS, SE_M17, SE_S10", 1] call CBA_fnc_addSetting;
["FF_cbrn_hoseMaskClasses", "EDITBOX", ["STR_FF_Settings_cbrn_hoseMaskClasses", "STR_FF_Settings_cbrn_hoseMaskClasses_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], "G_RegulatorMask_F", 1] call CBA_fnc_addSetting;
["FF_cbrn_packClasses", "EDITBOX", ["STR_FF_Settings_cbrn_packClasses", "STR_FF_Settings_cbrn_packClasses_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], "B_SCBA_01_F, B_CombinationUnitRespirator_01_F", 1] call CBA_fnc_addSetting;
["FF_cbrn_suitClasses", "EDITBOX", ["STR_FF_Settings_cbrn_suitClasses", "STR_FF_Settings_cbrn_suitClasses_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], "U_B_CBRN_Suit_01_MTP_F, U_B_CBRN_Suit_01_Tropic_F, U_B_CBRN_Suit_01_Wdl_F, U_C_CBRN_Suit_01_Blue_F, U_C_CBRN_Suit_01_White_F, U_I_CBRN_Suit_01_AAF_F, U_I_E_CBRN_Suit_01_EAF_F", 1] call CBA_fnc_addSetting;
["FF_cbrn_filterClasses", "EDITBOX", ["STR_FF_Settings_cbrn_filterClasses", "STR_FF_Settings_cbrn_filterClasses_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], "FF_Horror_Filter", 1] call CBA_fnc_addSetting;
["FF_cbrn_spentFilterClass", "EDITBOX", ["STR_FF_Settings_cbrn_spentFilterClass", "STR_FF_Settings_cbrn_spentFilterClass_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], "FF_Horror_FilterSpent", 1] call CBA_fnc_addSetting;
["FF_cbrn_detectorClasses", "EDITBOX", ["STR_FF_Settings_cbrn_detectorClasses", "STR_FF_Settings_cbrn_detectorClasses_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], "ChemicalDetector_01_watch_F", 1] call CBA_fnc_addSetting;
["FF_cbrn_damageThreshold", "SLIDER", ["STR_FF_Settings_cbrn_damageThreshold", "STR_FF_Settings_cbrn_damageThreshold_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [0.1, 100000, 10, 1], 1] call CBA_fnc_addSetting;
["FF_cbrn_damageAmount", "SLIDER", ["STR_FF_Settings_cbrn_damageAmount", "STR_FF_Settings_cbrn_damageAmount_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [0, 10, 0.15, 2], 1] call CBA_fnc_addSetting;
["FF_cbrn_damageType", "EDITBOX", ["STR_FF_Settings_cbrn_damageType", "STR_FF_Settings_cbrn_damageType_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], "burn", 1] call CBA_fnc_addSetting;
["FF_cbrn_recoveryRate", "SLIDER", ["STR_FF_Settings_cbrn_recoveryRate", "STR_FF_Settings_cbrn_recoveryRate_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [0, 100, 0.25, 2], 1] call CBA_fnc_addSetting;
["FF_cbrn_collapseDose", "SLIDER", ["STR_FF_Settings_cbrn_collapseDose", "STR_FF_Settings_cbrn_collapseDose_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [0, 100000, 0, 1], 1] call CBA_fnc_addSetting;
["FF_cbrn_lethalDose", "SLIDER", ["STR_FF_Settings_cbrn_lethalDose", "STR_FF_Settings_cbrn_lethalDose_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [0, 100000, 0, 1], 1] call CBA_fnc_addSetting;
["FF_cbrn_respawnGrace", "SLIDER", ["STR_FF_Settings_cbrn_respawnGrace", "STR_FF_Settings_cbrn_respawnGrace_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [0, 3600, 0, 1], 1] call CBA_fnc_addSetting;
["FF_cbrn_painRate", "SLIDER", ["STR_FF_Settings_cbrn_painRate", "STR_FF_Settings_cbrn_painRate_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [0, 1, 0.02, 3], 1] call CBA_fnc_addSetting;
["FF_cbrn_missingSuitPainEnabled", "CHECKBOX", ["STR_FF_Settings_cbrn_missingSuitPainEnabled", "STR_FF_Settings_cbrn_missingSuitPainEnabled_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], false, 1] call CBA_fnc_addSetting;
["FF_cbrn_stressRiseTime", "SLIDER", ["STR_FF_Settings_cbrn_stressRiseTime", "STR_FF_Settings_cbrn_stressRiseTime_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [0.1, 3600, 20, 1], 1] call CBA_fnc_addSetting;
["FF_cbrn_stressFallTime", "SLIDER", ["STR_FF_Settings_cbrn_stressFallTime", "STR_FF_Settings_cbrn_stressFallTime_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [0.1, 3600, 30, 1], 1] call CBA_fnc_addSetting;
["FF_cbrn_stressLoadFactor", "SLIDER", ["STR_FF_Settings_cbrn_stressLoadFactor", "STR_FF_Settings_cbrn_stressLoadFactor_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [1, 10, 2, 2], 1] call CBA_fnc_addSetting;
["FF_cbrn_stressStaminaCap", "SLIDER", ["STR_FF_Settings_cbrn_stressStaminaCap", "STR_FF_Settings_cbrn_stressStaminaCap_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [0, 1, 0.3, 3], 1] call CBA_fnc_addSetting;
["FF_cbrn_stressBlur", "SLIDER", ["STR_FF_Settings_cbrn_stressBlur", "STR_FF_Settings_cbrn_stressBlur_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [0, 10, 2, 2], 1] call CBA_fnc_addSetting;
["FF_cbrn_radioRangeFactor", "SLIDER", ["STR_FF_Settings_cbrn_radioRangeFactor", "STR_FF_Settings_cbrn_radioRangeFactor_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [0, 1, 0.5, 3], 1] call CBA_fnc_addSetting;
["FF_cbrn_affectAI", "CHECKBOX", ["STR_FF_Settings_cbrn_affectAI", "STR_FF_Settings_cbrn_affectAI_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], false, 1] call CBA_fnc_addSetting;
["FF_cbrn_vehicleShelter", "LIST", ["STR_FF_Settings_cbrn_vehicleShelter", "STR_FF_Settings_cbrn_vehicleShelter_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [["all", "enclosed"], ["all", "enclosed"], 0], 1] call CBA_fnc_addSetting;
["FF_cbrn_zeusShelter", "LIST", ["STR_FF_Settings_cbrn_zeusShelter", "STR_FF_Settings_cbrn_zeusShelter_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [["always", "interface"], ["always", "interface"], 0], 1] call CBA_fnc_addSetting;
["FF_cbrn_lowSupplySeconds", "SLIDER", ["STR_FF_Settings_cbrn_lowSupplySeconds", "STR_FF_Settings_cbrn_lowSupplySeconds_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [0, 3600, 300, 1], 1] call CBA_fnc_addSetting;
["FF_cbrn_criticalSupplySeconds", "SLIDER", ["STR_FF_Settings_cbrn_criticalSupplySeconds", "STR_FF_Settings_cbrn_criticalSupplySeconds_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [0, 3600, 30, 1], 1] call CBA_fnc_addSetting;
["FF_cbrn_visibleGas", "CHECKBOX", ["STR_FF_Settings_cbrn_visibleGas", "STR_FF_Settings_cbrn_visibleGas_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], false, 1] call CBA_fnc_addSetting;
["FF_cbrn_gasSounds", "CHECKBOX", ["STR_FF_Settings_cbrn_gasSounds", "STR_FF_Settings_cbrn_gasSounds_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], false, 1] call CBA_fnc_addSetting;
["FF_cbrn_showSupplyBar", "CHECKBOX", ["STR_FF_Settings_cbrn_showSupplyBar", "STR_FF_Settings_cbrn_showSupplyBar_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], true, 2] call CBA_fnc_addSetting;
["FF_cbrn_detectorVolume", "SLIDER", ["STR_FF_Settings_cbrn_detectorVolume", "STR_FF_Settings_cbrn_detectorVolume_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [0, 2, 1, 2], 2] call CBA_fnc_addSetting;
