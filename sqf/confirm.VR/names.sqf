// Every class, function and file of the base game that the mod names. A test holds this against the mod's source.
// Each list is under the config class that holds it; "" is the root.

createHashMapFromArray [
    ["", [
        "RscControlsGroup", "RscDisplayCurator", "RscDisplayMPInterrupt", "RscProgress", "RscStructuredText", "RscText"
    ]],
    ["RscTitles", [
        "RscWeaponChemicalDetector"
    ]],
    ["CfgFactionClasses", [
        "NO_CATEGORY"
    ]],
    ["CfgPatches", [
        "A3_Data_F_Decade_Loadorder", "A3_Weapons_F"
    ]],
    ["CfgRespawnTemplates", [
        "MenuInventory", "MenuPosition", "Spectator", "Tickets", "Wave"
    ]],
    ["CfgVehicles", [
        "B_CombinationUnitRespirator_01_F", "B_SCBA_01_F", "B_Soldier_F", "CAManBase", "EmptyDetector",
        "HeadlessClient_F", "Logic", "Module_F", "ParachuteBase", "Sign_Sphere10cm_F", "StaticWeapon",
        "VirtualMan_F", "AllVehicles", "B_supplyCrate_F"
    ]],
    ["CfgGlasses", [
        "G_AirPurifyingRespirator_01_F", "G_AirPurifyingRespirator_01_nofilter_F",
        "G_AirPurifyingRespirator_02_black_F", "G_AirPurifyingRespirator_02_black_nofilter_F",
        "G_AirPurifyingRespirator_02_olive_F", "G_AirPurifyingRespirator_02_olive_nofilter_F",
        "G_AirPurifyingRespirator_02_sand_F", "G_AirPurifyingRespirator_02_sand_nofilter_F", "G_RegulatorMask_F"
    ]],
    ["CfgWeapons", [
        "ChemicalDetector_01_watch_F", "U_B_CBRN_Suit_01_MTP_F", "U_B_CBRN_Suit_01_Tropic_F",
        "U_B_CBRN_Suit_01_Wdl_F", "U_C_CBRN_Suit_01_Blue_F", "U_C_CBRN_Suit_01_White_F", "U_I_CBRN_Suit_01_AAF_F",
        "U_I_E_CBRN_Suit_01_EAF_F", "CannonCore", "GrenadeLauncher", "mortar_82mm", "Throw"
    ]],
    ["CfgAmmo", [
        "Smoke_82mm_AMOS_White", "SmokeShell", "SmokeShellYellow"
    ]],
    ["CfgMagazines", [
        "8Rnd_82mm_Mo_Smoke_white", "SmokeShell", "SmokeShellYellow"
    ]],
    ["CfgSounds", [
        "3DEN_notificationWarning", "Beep_Target"
    ]],
    ["CfgMusic", [
        "AmbientTrack01_F", "AmbientTrack01_F_EPB", "AmbientTrack01a_F", "AmbientTrack03_F", "AmbientTrack04_F",
        "AmbientTrack04a_F", "BackgroundTrack01_F", "BackgroundTrack01_F_EPB", "BackgroundTrack01_F_EPC",
        "BackgroundTrack01a_F", "BackgroundTrack02_F_EPC", "BackgroundTrack03_F", "BackgroundTrack03_F_EPC",
        "BackgroundTrack04_F_EPC", "EventTrack03_F_EPC", "LeadTrack01_F_EPC", "LeadTrack02_F_EPB", "LeadTrack03_F",
        "LeadTrack03_F_EPC", "LeadTrack04_F", "LeadTrack04_F_EPC", "LeadTrack04a_F", "LeadTrack05_F",
        "LeadTrack05_F_EPC", "LeadTrack06_F"
    ]],
    ["functions", [
        "BIS_fnc_EGSpectator", "BIS_fnc_missionRespawnType", "BIS_fnc_netId", "BIS_fnc_secondsToString",
        "BIS_fnc_showCuratorFeedbackMessage", "BIS_fnc_sideIsFriendly"
    ]],
    ["files", [
        "\A3\Data_F\ParticleEffects\Universal\Universal", "\A3\Ui_f\data\IGUI\Cfg\simpleTasks\types\danger_ca.paa",
        "\A3\weapons_F\ammo\mag_univ.p3d",
        "\A3\ui_f\data\igui\cfg\holdactions\holdAction_forceRespawn_ca.paa",
        "\A3\ui_f\data\igui\cfg\holdactions\holdAction_revive_ca.paa",
        "\a3\ui_f\data\map\markers\military\warning_ca.paa", "a3\supplies_f_enoch\bags\data\b_scba_01_co.paa",
        "a3\supplies_f_enoch\bags\data\b_cur_01_co.paa", "A3\Sounds_F\weapons\smokeshell\smoke_1.wss",
        "A3\Sounds_F\characters\human-sfx\Person0\P0_choke_02.wss",
        "A3\Sounds_F\characters\human-sfx\Person0\P0_choke_03.wss",
        "A3\Sounds_F\characters\human-sfx\Person0\P0_choke_04.wss",
        "A3\Sounds_F\characters\human-sfx\Person1\P1_choke_04.wss",
        "A3\Sounds_F\characters\human-sfx\Person2\P2_choke_04.wss"
    ]]
]
