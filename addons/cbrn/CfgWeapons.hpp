class CfgWeapons {
    class CBA_MiscItem;
    class CBA_MiscItem_ItemInfo;

    class FF_Horror_Filter: CBA_MiscItem {
        author = "FF Horror";
        scope = 2;
        displayName = "$STR_FF_Cbrn_filter";
        descriptionShort = "$STR_FF_Cbrn_filterDescription";
        model = "\A3\weapons_F\ammo\mag_univ.p3d";
        picture = "\A3\Ui_f\data\IGUI\Cfg\simpleTasks\types\danger_ca.paa";
        class ItemInfo: CBA_MiscItem_ItemInfo {
            mass = 4;
        };
    };
    class FF_Horror_FilterSpent: FF_Horror_Filter {
        scope = 1;
        displayName = "$STR_FF_Cbrn_spentFilter";
        descriptionShort = "$STR_FF_Cbrn_spentFilterDescription";
    };

    class GrenadeLauncher;
    class Throw: GrenadeLauncher {
        muzzles[] += {"FF_Horror_GasGrenadeMuzzle", "FF_Horror_TearGrenadeMuzzle"};
        class ThrowMuzzle;
        class FF_Horror_GasGrenadeMuzzle: ThrowMuzzle {
            magazines[] = {"FF_Horror_GasGrenade"};
        };
        class FF_Horror_TearGrenadeMuzzle: ThrowMuzzle {
            magazines[] = {"FF_Horror_TearGrenade"};
        };
    };

    class CannonCore;
    class mortar_82mm: CannonCore {
        magazines[] += {"FF_Horror_8Rnd_82mm_Gas"};
    };
};
