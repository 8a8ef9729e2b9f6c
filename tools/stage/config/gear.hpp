// Class names follow the game. Masses and capacities are rough.
#define NAMED(NAME,PARENT) class NAME: PARENT { scope = 2; displayName = #NAME; }
#define PAID(NAME,PARENT,PACK) class NAME: PARENT { scope = 2; displayName = #NAME; DLC = PACK; }
#define THROWN(NAME,PARENT) class NAME: PARENT { displayName = #NAME; ammo = #NAME; }
#define MUZZLE(NAME) class NAME##Muzzle: ThrowMuzzle { magazines[] = {#NAME}; }
#define LINKED(NAME) class NAME: ItemCore { scope = 2; simulation = #NAME; class ItemInfo { mass = 2; }; }

class CfgGlasses {
    class None { scope = 2; displayName = ""; mass = 4; };
    NAMED(G_Aviator,None);
    NAMED(G_Balaclava_blk,None);
    NAMED(G_Bandanna_blk,None);
    NAMED(G_Combat,None);
    NAMED(G_Shades_Black,None);
    class G_AirPurifyingRespirator_01_base_F: None { scope = 0; DLC = "Enoch"; };
    NAMED(G_AirPurifyingRespirator_01_F,G_AirPurifyingRespirator_01_base_F);
    NAMED(G_AirPurifyingRespirator_01_nofilter_F,G_AirPurifyingRespirator_01_F);
    NAMED(G_AirPurifyingRespirator_02_black_F,G_AirPurifyingRespirator_01_base_F);
    NAMED(G_AirPurifyingRespirator_02_olive_F,G_AirPurifyingRespirator_01_base_F);
    NAMED(G_AirPurifyingRespirator_02_sand_F,G_AirPurifyingRespirator_01_base_F);
    NAMED(G_AirPurifyingRespirator_02_black_nofilter_F,G_AirPurifyingRespirator_02_black_F);
    NAMED(G_AirPurifyingRespirator_02_olive_nofilter_F,G_AirPurifyingRespirator_02_olive_F);
    NAMED(G_AirPurifyingRespirator_02_sand_nofilter_F,G_AirPurifyingRespirator_02_sand_F);
    PAID(G_RegulatorMask_F,None,"Enoch");
    PAID(G_Respirator_blue_F,None,"Orange");
    PAID(G_Respirator_white_F,None,"Orange");
    PAID(G_Respirator_yellow_F,None,"Orange");
};

class CfgMagazines {
    class Default { scope = 0; count = 1; mass = 8; };
    class CA_Magazine: Default {};
    class 30Rnd_65x39_caseless_mag: CA_Magazine { scope = 2; count = 30; mass = 10; };
    class 16Rnd_9x21_Mag: CA_Magazine { scope = 2; count = 16; mass = 6; };
    class NLAW_F: CA_Magazine { scope = 2; mass = 80; };
    class HandGrenade: CA_Magazine { scope = 2; displayName = "HandGrenade"; ammo = "GrenadeHand"; };
    THROWN(SmokeShell,HandGrenade);
    THROWN(SmokeShellRed,SmokeShell);
    THROWN(SmokeShellGreen,SmokeShell);
    THROWN(SmokeShellYellow,SmokeShell);
    THROWN(SmokeShellPurple,SmokeShell);
    THROWN(SmokeShellBlue,SmokeShell);
    THROWN(SmokeShellOrange,SmokeShell);
    THROWN(Chemlight_green,SmokeShell);
    class VehicleMagazine: CA_Magazine { scope = 2; };
    class 32Rnd_155mm_Mo_shells: VehicleMagazine { count = 32; ammo = "Sh_155mm_AMOS"; };
    class 6Rnd_155mm_Mo_smoke: 32Rnd_155mm_Mo_shells { count = 6; ammo = "Smoke_120mm_AMOS_White"; };
    class 8Rnd_82mm_Mo_shells: 32Rnd_155mm_Mo_shells { count = 8; ammo = "Sh_82mm_AMOS"; };
    class 8Rnd_82mm_Mo_Smoke_white: 8Rnd_82mm_Mo_shells { ammo = "Smoke_82mm_AMOS_White"; };
};

class CfgWeapons {
    class Default { scope = 0; type = 0; displayName = ""; picture = ""; };
    class Rifle: Default { type = 1; class WeaponSlotsInfo { mass = 100; }; };
    class Pistol: Default { type = 2; class WeaponSlotsInfo { mass = 20; }; };
    class Launcher: Default { type = 4; class WeaponSlotsInfo { mass = 140; }; };
    class arifle_MX_F: Rifle { scope = 2; magazines[] = {"30Rnd_65x39_caseless_mag"}; };
    class hgun_P07_F: Pistol { scope = 2; magazines[] = {"16Rnd_9x21_Mag"}; };
    class launch_NLAW_F: Launcher { scope = 2; magazines[] = {"NLAW_F"}; };
    class GrenadeLauncher: Default { magazines[] = {}; };
    class Throw: GrenadeLauncher {
        muzzles[] = {
            "HandGrenadeMuzzle", "SmokeShellMuzzle", "SmokeShellRedMuzzle", "SmokeShellGreenMuzzle",
            "SmokeShellYellowMuzzle", "SmokeShellPurpleMuzzle", "SmokeShellBlueMuzzle", "SmokeShellOrangeMuzzle",
            "ChemlightGreenMuzzle"
        };
        class ThrowMuzzle: GrenadeLauncher {};
        MUZZLE(HandGrenade);
        MUZZLE(SmokeShell);
        MUZZLE(SmokeShellRed);
        MUZZLE(SmokeShellGreen);
        MUZZLE(SmokeShellYellow);
        MUZZLE(SmokeShellPurple);
        MUZZLE(SmokeShellBlue);
        MUZZLE(SmokeShellOrange);
        class ChemlightGreenMuzzle: ThrowMuzzle { magazines[] = {"Chemlight_green"}; };
    };
    class CannonCore: Default {};
    class mortar_82mm: CannonCore { magazines[] = {"8Rnd_82mm_Mo_shells", "8Rnd_82mm_Mo_Smoke_white"}; };
    class mortar_155mm_AMOS: CannonCore { magazines[] = {"32Rnd_155mm_Mo_shells", "6Rnd_155mm_Mo_smoke"}; };
    class Binocular: Default { scope = 2; type = 4096; class WeaponSlotsInfo { mass = 10; }; };
    class NVGoggles: Binocular { class ItemInfo { type = 616; mass = 20; }; };

    class ItemCore: Default { type = 131072; };
    class InventoryItem_Base_F { type = 0; mass = 0; };
    LINKED(ItemMap);
    LINKED(ItemGPS);
    LINKED(ItemRadio);
    LINKED(ItemCompass);
    LINKED(ItemWatch);
    PAID(ChemicalDetector_01_watch_F,ItemWatch,"Contact");
    class FirstAidKit: ItemCore { scope = 2; class ItemInfo { type = 401; mass = 8; }; };
    class Medikit: ItemCore { scope = 2; class ItemInfo { type = 619; mass = 80; }; };
    class ToolKit: ItemCore { scope = 2; class ItemInfo { type = 620; mass = 80; }; };
    class CBA_MiscItem_ItemInfo: InventoryItem_Base_F { type = 302; };
    class CBA_MiscItem: ItemCore { class ItemInfo: CBA_MiscItem_ItemInfo {}; };

    class H_HelmetB: ItemCore { scope = 2; class ItemInfo { type = 605; mass = 30; }; };
    class Vest_Camo_Base: ItemCore { class ItemInfo { type = 701; mass = 80; containerClass = "Supply140"; }; };
    NAMED(V_PlateCarrier1_rgr,Vest_Camo_Base);
    class Uniform_Base: ItemCore { class ItemInfo { type = 801; mass = 40; containerClass = "Supply40"; }; };
    NAMED(U_B_CombatUniform_mcam,Uniform_Base);
    NAMED(U_C_Poloshirt_blue,Uniform_Base);
    PAID(U_B_CBRN_Suit_01_MTP_F,Uniform_Base,"Contact");
    PAID(U_B_CBRN_Suit_01_Tropic_F,Uniform_Base,"Contact");
    PAID(U_B_CBRN_Suit_01_Wdl_F,Uniform_Base,"Contact");
    PAID(U_C_CBRN_Suit_01_Blue_F,Uniform_Base,"Contact");
    PAID(U_C_CBRN_Suit_01_White_F,Uniform_Base,"Contact");
    PAID(U_I_CBRN_Suit_01_AAF_F,Uniform_Base,"Contact");
    PAID(U_I_E_CBRN_Suit_01_EAF_F,Uniform_Base,"Contact");
};
