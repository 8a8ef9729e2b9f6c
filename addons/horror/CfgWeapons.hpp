class CfgWeapons {
    class CBA_MiscItem;
    class CBA_MiscItem_ItemInfo;

    class FF_Horror_SoulShield: CBA_MiscItem {
        author = "FF Horror";
        scope = 2;
        displayName = "$STR_FF_Horror_shield";
        descriptionShort = "$STR_FF_Horror_shieldDescription";
        picture = "\A3\ui_f\data\igui\cfg\holdactions\holdAction_revive_ca.paa";
        // CBA's own model is invisible, so a dropped shield could not be found.
        model = "\A3\weapons_F\ammo\mag_univ.p3d";
        class ItemInfo: CBA_MiscItem_ItemInfo {
            mass = 2;
        };
    };

    // It weighs the same, so that it always fits where the full one was.
    class FF_Horror_SoulShield_Empty: FF_Horror_SoulShield {
        scope = 1;
        displayName = "$STR_FF_Horror_shieldEmpty";
        descriptionShort = "$STR_FF_Horror_shieldEmptyDescription";
        picture = "\A3\ui_f\data\igui\cfg\holdactions\holdAction_forceRespawn_ca.paa";
    };
};
