class CfgMagazines {
    class SmokeShell;
    class SmokeShellYellow;
    class 8Rnd_82mm_Mo_Smoke_white;

    class FF_Horror_GasGrenade: SmokeShellYellow {
        author = "FF Horror";
        displayName = "$STR_FF_Cbrn_gasGrenade";
        displayNameShort = "$STR_FF_Cbrn_gasShort";
        descriptionShort = "$STR_FF_Cbrn_gasGrenadeDescription";
        ammo = "FF_Horror_GasGrenade";
    };
    class FF_Horror_TearGrenade: SmokeShell {
        author = "FF Horror";
        displayName = "$STR_FF_Cbrn_tearGrenade";
        displayNameShort = "$STR_FF_Cbrn_tearShort";
        descriptionShort = "$STR_FF_Cbrn_tearGrenadeDescription";
        ammo = "FF_Horror_TearGrenade";
    };
    class FF_Horror_8Rnd_82mm_Gas: 8Rnd_82mm_Mo_Smoke_white {
        author = "FF Horror";
        displayName = "$STR_FF_Cbrn_gasShell";
        displayNameShort = "$STR_FF_Cbrn_gasShort";
        ammo = "FF_Horror_GasShell_82mm";
    };
};
