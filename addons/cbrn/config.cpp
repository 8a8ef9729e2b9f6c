#include "script_component.hpp"

class CfgPatches {
    class ff_cbrn {
        ADDON_PROPERTIES;
        name = "FF Horror - CBRN";
        units[] = {"FF_Module_GasZone", "FF_Module_SafeArea", "FF_Module_FogLayer", "FF_Module_Station"};
        weapons[] = {"FF_Horror_Filter", "FF_Horror_FilterSpent"};
        requiredAddons[] = {"ff_main"};
    };
};

#include "CfgFunctions.hpp"
#include "CfgVehicles.hpp"
#include "CfgWeapons.hpp"
#include "RscTitles.hpp"

class Extended_PreInit_EventHandlers {
    class ff_cbrn {
        init = RUN_FILE(cbrn,XEH_preInit);
    };
};
