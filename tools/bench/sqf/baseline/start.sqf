/*
 * Starts CBRN in plain SQF, with no extension: the yardstick of the benchmark, and a second opinion
 * on the extension's results. It shares no code with the mod, and has its default settings.
 *
 * Left out, which makes it cheaper than a full port: marker names as positions, swapping a spent
 * mask's model, the hose, visible gas, the offered actions, ACE's duty factor, and checks of settings.
 *
 * Arguments:
 * 0: Zones, each [position, radius, innerRadius, strength, minASL, maxASL] <ARRAY>
 * 1: Safe areas, each as inArea takes it <ARRAY>
 */

params ["_zones", "_safeAreas"];

baseline_zones = _zones;
// The game finds the centres within reach in one command, so that no script walks the far zones.
baseline_centres = _zones apply {_x select 0};
baseline_reach = selectMax ([0] + (_zones apply {_x select 1}));
baseline_safeAreas = _safeAreas;
baseline_config = createHashMapFromArray [
    ["maxDanger", 10], ["followWorldFog", false], ["fogDangerStart", 0.2], ["fogDangerFull", 0.8], ["fogTransition", 10],
    ["filterMinutes", 15], ["airMinutes", 30], ["suitFactor", 0.75], ["suitLeak", 0.2],
    ["damageThreshold", 10], ["damageAmount", 0.15], ["damageType", "burn"], ["recoveryRate", 0.25],
    ["painRate", 0.02], ["missingSuitPainEnabled", false], ["stressRiseTime", 20], ["stressFallTime", 30],
    ["stressLoadFactor", 2], ["stressStaminaCap", 0.3], ["stressBlur", 2], ["radioRangeFactor", 0.5],
    ["vehicleShelter", "all"], ["zeusShelter", "always"], ["lowSupplySeconds", 300], ["criticalSupplySeconds", 30]
];
// The family of each mask. A hose mask has none.
baseline_masks = createHashMapFromArray [
    ["G_AirPurifyingRespirator_01_F", "g_airpurifyingrespirator_01_f"],
    ["G_AirPurifyingRespirator_01_nofilter_F", "g_airpurifyingrespirator_01_f"],
    ["G_RegulatorMask_F", ""]
];
baseline_packs = ["B_SCBA_01_F", "B_CombinationUnitRespirator_01_F"];
baseline_suits = ["U_B_CBRN_Suit_01_MTP_F", "U_C_CBRN_Suit_01_Blue_F"];
baseline_hasAce = missionNamespace getVariable ["ace_medical_enabled", false];
baseline_hasTfar = isClass (configFile >> "CfgPatches" >> "task_force_radio");

baseline_lastTime = CBA_missionTime;
baseline_danger = 0;
baseline_protection = ["none", false];
baseline_bar = [];
baseline_reading = -1;
baseline_nextBeep = 0;
baseline_nextPublish = 0;
baseline_strain = 0;
baseline_share = 0;
// For each value that others write too: its base, and what was last written.
baseline_loadBase = 1;
baseline_load = -1;
baseline_radioBase = 1;
baseline_radio = -1;
baseline_blur = ppEffectCreate ["DynamicBlur", 470];
baseline_blur ppEffectEnable true;
player setVariable ["FF_horror_cbrnMaskMinutes", createHashMap];

baseline_fnc_isEnclosed = {
    private _vehicle = objectParent _this;
    !(isTurnedOut _this
        || {_vehicle isKindOf "StaticWeapon"}
        || {_vehicle isKindOf "ParachuteBase"}
        || {"open" in toLower getText (configOf _vehicle >> "attenuationEffectType")})
};

[compile preprocessFileLineNumbers "\bench\baseline\tick.sqf", 0.5] call CBA_fnc_addPerFrameHandler;
