#include "script_component.hpp"

class CfgPatches {
    class ff_atmosphere {
        ADDON_PROPERTIES;
        name = "FF Horror - Atmosphere";
        units[] = {"FF_Module_Director", "FF_Module_Sanctuary"};
        weapons[] = {};
        requiredAddons[] = {"ff_main"};
    };
};

#include "CfgFunctions.hpp"
#include "CfgVehicles.hpp"
#include "Zombies.hpp"

class Extended_PreInit_EventHandlers {
    class ff_atmosphere {
        init = RUN_FILE(atmosphere,XEH_preInit);
    };
};
