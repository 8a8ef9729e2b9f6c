// Class names and parents follow the game. `stageSize` is the bounding box in metres:
// width, length, height. Both it and the seat counts are rough.
#define EAST 0
#define WEST 1
#define GUER 2
#define CIV 3
#define PUBLIC(NAME,PARENT) class NAME: PARENT { scope = 2; }
#define SIDED(NAME,PARENT,SIDE) class NAME: PARENT { scope = 2; side = SIDE; }
#define PROP(NAME,PARENT,MODEL) class NAME: PARENT { scope = 2; model = MODEL; }
#define SOLDIER(NAME,SIDE) class NAME: CAManBase { \
    side = SIDE; \
    uniformClass = "U_B_CombatUniform_mcam"; \
    weapons[] = {"arifle_MX_F"}; \
    linkedItems[] = {"V_PlateCarrier1_rgr", "H_HelmetB", "ItemMap", "ItemCompass", "ItemWatch", "ItemRadio"}; \
}
#define BAG(NAME,LOAD) class NAME: Bag_Base { scope = 2; maximumLoad = LOAD; }

class CfgVehicles {
    class All { scope = 0; side = CIV; displayName = ""; model = ""; stageSize[] = {1, 1, 1}; };

    class EmptyDetector: All { scope = 2; stageSize[] = {0, 0, 0}; };
    class Logic: All { scope = 2; side = 7; stageSize[] = {0, 0, 0}; };
    class Module_F: Logic {
        scope = 1;
        function = "";
        functionPriority = 0;
        isGlobal = 0;
        isTriggerActivated = 0;
        isDisposable = 0;
        is3DEN = 0;
        class ArgumentsBaseUnits { class Units {}; };
        class AttributesBase {
            class Default { expression = "_this setVariable ['%s', _value, true];"; defaultValue = "''"; };
            class Edit: Default {};
            class Combo: Default {};
            class Checkbox: Default { defaultValue = "false"; };
            class CheckboxNumber: Default { defaultValue = "0"; };
            class ModuleDescription: Default { expression = ""; };
            class Units: Default { expression = ""; };
        };
        class ModuleDescription { class AnyBrain {}; class AnyPlayer {}; };
    };
    PUBLIC(ModuleCurator_F,Module_F);
    class VirtualMan_F: Logic { scope = 1; isPlayableLogic = 1; };
    PUBLIC(VirtualCurator_F,VirtualMan_F);
    SIDED(B_VirtualCurator_F,VirtualCurator_F,WEST);
    SIDED(O_VirtualCurator_F,VirtualCurator_F,EAST);
    SIDED(I_VirtualCurator_F,VirtualCurator_F,GUER);
    SIDED(C_VirtualCurator_F,VirtualCurator_F,CIV);
    PUBLIC(VirtualSpectator_F,VirtualMan_F);
    PUBLIC(HeadlessClient_F,VirtualMan_F);

    class AllVehicles: All {};
    class Land: AllVehicles {};
    class Man: Land { stageSize[] = {0.8, 0.8, 1.8}; };
    class Animal: Man {};
    class Animal_Base_F: Animal { stageSize[] = {0.3, 0.5, 0.4}; };
    PUBLIC(Rabbit_F,Animal_Base_F);
    PUBLIC(Snake_random_F,Animal_Base_F);
    class CAManBase: Man { uniformClass = "U_C_Poloshirt_blue"; };
    SOLDIER(SoldierWB,WEST);
    SOLDIER(SoldierEB,EAST);
    SOLDIER(SoldierGB,GUER);
    class Civilian: CAManBase {};
    class Civilian_F: Civilian {};
    class B_Soldier_base_F: SoldierWB {};
    class O_Soldier_base_F: SoldierEB {};
    class I_Soldier_base_F: SoldierGB {};
    class B_Soldier_F: B_Soldier_base_F { scope = 2; displayName = "Rifleman"; };
    class O_Soldier_F: O_Soldier_base_F { scope = 2; displayName = "Rifleman"; };
    class I_Soldier_F: I_Soldier_base_F { scope = 2; displayName = "Rifleman"; };
    PUBLIC(B_Soldier_SL_F,B_Soldier_base_F);
    PUBLIC(B_Soldier_TL_F,B_Soldier_base_F);
    PUBLIC(B_Soldier_unarmed_F,B_Soldier_F);
    PUBLIC(B_medic_F,B_Soldier_base_F);
    PUBLIC(B_Survivor_F,B_Soldier_base_F);
    PUBLIC(O_Soldier_unarmed_F,O_Soldier_F);
    PUBLIC(O_Soldier_VR_F,O_Soldier_base_F);
    PUBLIC(O_medic_F,O_Soldier_base_F);
    PUBLIC(O_Survivor_F,O_Soldier_base_F);
    PUBLIC(C_man_1,Civilian_F);

    class LandVehicle: Land { maximumLoad = 2000; hasDriver = 1; transportSoldier = 0; stageSize[] = {2.5, 5.5, 2.5}; };
    class Car: LandVehicle {};
    class Car_F: Car { transportSoldier = 3; };
    SIDED(B_MRAP_01_F,Car_F,WEST);
    SIDED(O_MRAP_02_F,Car_F,EAST);
    SIDED(I_MRAP_03_F,Car_F,GUER);
    class B_MRAP_01_hmg_F: B_MRAP_01_F { transportSoldier = 2; stageGunner = 1; };
    PUBLIC(C_Hatchback_01_F,Car_F);
    PUBLIC(C_SUV_01_F,Car_F);
    class C_Offroad_01_F: Car_F { scope = 2; transportSoldier = 5; stageFiringSeats = 4; };
    class Quadbike_01_base_F: Car_F {
        transportSoldier = 1;
        attenuationEffectType = "OpenCarAttenuation";
        stageSize[] = {1.3, 2.2, 1.3};
    };
    SIDED(B_Quadbike_01_F,Quadbike_01_base_F,WEST);
    PUBLIC(C_Quadbike_01_F,Quadbike_01_base_F);
    class Truck_F: Car_F { transportSoldier = 16; stageSize[] = {3, 10, 3.5}; };
    SIDED(B_Truck_01_transport_F,Truck_F,WEST);
    SIDED(B_Truck_01_covered_F,Truck_F,WEST);
    class Tank: LandVehicle { stageGunner = 1; stageCommander = 1; };
    class Tank_F: Tank { stageSize[] = {4, 8, 3}; };
    SIDED(B_MBT_01_cannon_F,Tank_F,WEST);
    class StaticWeapon: LandVehicle { hasDriver = 0; stageGunner = 1; stageSize[] = {1.5, 2, 1.5}; };
    class StaticMortar: StaticWeapon { stageArtillery = "mortar_82mm"; };
    SIDED(B_Mortar_01_F,StaticMortar,WEST);
    SIDED(O_Mortar_01_F,StaticMortar,EAST);
    SIDED(I_Mortar_01_F,StaticMortar,GUER);
    class B_MBT_01_arty_F: Tank_F { scope = 2; side = WEST; stageArtillery = "mortar_155mm_AMOS"; };
    class StaticMGWeapon: StaticWeapon {};
    SIDED(B_HMG_01_F,StaticMGWeapon,WEST);
    SIDED(B_HMG_01_high_F,StaticMGWeapon,WEST);
    class Air: AllVehicles { hasDriver = 1; stageSize[] = {9, 12, 4}; };
    class Plane: Air {};
    class Helicopter: Air {};
    class Helicopter_Base_F: Helicopter { transportSoldier = 6; };
    SIDED(B_Heli_Light_01_F,Helicopter_Base_F,WEST);
    SIDED(B_Heli_Transport_01_F,Helicopter_Base_F,WEST);
    class ParachuteBase: Helicopter {};
    PUBLIC(Steerable_Parachute_F,ParachuteBase);
    PUBLIC(NonSteerable_Parachute_F,ParachuteBase);
    class Ship: AllVehicles { hasDriver = 1; stageSize[] = {2, 5, 1.5}; };
    class Ship_F: Ship { transportSoldier = 4; };
    SIDED(B_Boat_Transport_01_F,Ship_F,WEST);

    class Static: All {};
    class Building: Static {};
    class NonStrategic: Building {};
    class Strategic: Building {};
    class HouseBase: NonStrategic {};
    class House: HouseBase { stageSize[] = {10, 12, 7}; };
    class House_F: House {};
    class House_Small_F: House_F {};
    PROP(Land_i_House_Small_01_V1_F,House_Small_F,"\A3\Structures_F\Households\House_Small01\i_House_Small_01_V1_F.p3d");
    PROP(Land_Cargo_House_V1_F,House_F,"\A3\Structures_F\Mil\Cargo\Cargo_House_V1_F.p3d");
    class Church: House { stageSize[] = {12, 22, 14}; };
    class Church_F: Church {};
    PROP(Land_Church_01_V1_F,Church_F,"\A3\Structures_F\Dominants\Church\Church_01_V1_F.p3d");
    class Land_Chapel_V1_F: Church_F {
        scope = 2;
        model = "\A3\Structures_F\Civ\Chapels\Chapel_V1_F.p3d";
        stageSize[] = {8, 16, 9};
    };
    class Land_Chapel_Small_V1_F: Land_Chapel_V1_F {
        model = "\A3\Structures_F\Civ\Chapels\Chapel_Small_V1_F.p3d";
        stageSize[] = {5, 8, 5};
    };
    class Land_Calvary_01_V1_F: NonStrategic {
        scope = 2;
        model = "\A3\Structures_F\Civ\Calvaries\Calvary_01_V1_F.p3d";
        stageSize[] = {1, 1, 2.5};
    };
    class Land_HelipadEmpty_F: NonStrategic { scope = 2; stageSize[] = {0, 0, 0}; };

    class CBA_NamespaceDummy: Static { scope = 1; stageSize[] = {0, 0, 0}; };

    class Thing: All {};
    class ThingX: Thing {};
    class Items_base_F: ThingX {};
    class ReammoBox: Strategic {};
    class Supply40: ReammoBox { maximumLoad = 40; };
    class Supply140: ReammoBox { maximumLoad = 140; };
    class Bag_Base: ReammoBox { isBackpack = 1; mass = 20; };
    BAG(B_AssaultPack_mcamo,160);
    BAG(B_AssaultPack_khk,160);
    BAG(B_Kitbag_rgr,280);
    BAG(B_Carryall_mcamo,320);
    class B_SCBA_01_F: Bag_Base { scope = 2; maximumLoad = 0; DLC = "Enoch"; };
    class B_CombinationUnitRespirator_01_F: Bag_Base { scope = 2; maximumLoad = 30; DLC = "Enoch"; };
    class WeaponHolder: ReammoBox { maximumLoad = 10000; };
    PUBLIC(GroundWeaponHolder,WeaponHolder);
    class Item_Base_F: WeaponHolder {};
    class WeaponHolderSimulated: ThingX { scope = 1; maximumLoad = 10000; };
    class ReammoBox_F: ThingX { maximumLoad = 2000; };
    PUBLIC(B_supplyCrate_F,ReammoBox_F);
    PUBLIC(Box_NATO_Ammo_F,ReammoBox_F);
    PUBLIC(Box_NATO_Equip_F,ReammoBox_F);
    PROP(Land_MetalBarrel_F,Items_base_F,"\A3\Structures_F\Items\Vessels\MetalBarrel_F.p3d");
    PROP(Land_CampingTable_F,ThingX,"\A3\Structures_F\Civ\Camping\CampingTable_F.p3d");
    PROP(Land_Campfire_F,NonStrategic,"\A3\Structures_F\Civ\Camping\Campfire_F.p3d");
    PUBLIC(Campfire_burning_F,Land_Campfire_F);
    class Helper_Base_F: NonStrategic { stageSize[] = {0.1, 0.1, 0.1}; };
    PROP(Sign_Sphere10cm_F,Helper_Base_F,"\A3\Misc_F\Helpers\Sign_Sphere10cm_F.p3d");
    PROP(Sign_Sphere25cm_F,Helper_Base_F,"\A3\Misc_F\Helpers\Sign_Sphere25cm_F.p3d");
    PROP(Sign_Sphere100cm_F,Helper_Base_F,"\A3\Misc_F\Helpers\Sign_Sphere100cm_F.p3d");
    PROP(Sign_Arrow_F,Helper_Base_F,"\A3\Misc_F\Helpers\Sign_Arrow_F.p3d");

    #include "zombies.hpp"
};
