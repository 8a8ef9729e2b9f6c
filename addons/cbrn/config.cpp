#include "script_component.hpp"

class CfgPatches {
    class ff_cbrn {
        ADDON_PROPERTIES;
        name = "FF Horror - CBRN";
        units[] = {"FF_Module_GasZone", "FF_Module_SafeArea", "FF_Module_FogLayer", "FF_Module_Station"};
        weapons[] = {"FF_Horror_Filter", "FF_Horror_FilterSpent"};
        magazines[] = {"FF_Horror_GasGrenade", "FF_Horror_TearGrenade", "FF_Horror_8Rnd_82mm_Gas"};
        requiredAddons[] = {"ff_main", "A3_Weapons_F"};
    };
};

#include "CfgAmmo.hpp"
#include "CfgFunctions.hpp"
#include "CfgMagazines.hpp"
#include "CfgVehicles.hpp"
#include "CfgWeapons.hpp"
#include "RscTitles.hpp"

class Extended_PreInit_EventHandlers {
    class ff_cbrn {
        init = RUN_FILE(cbrn,XEH_preInit);
    };
};
