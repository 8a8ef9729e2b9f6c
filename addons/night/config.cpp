#include "script_component.hpp"

class CfgPatches {
    class ff_night {
        ADDON_PROPERTIES;
        name = "FF Horror - Horror night";
        units[] = {"FF_Module_Night"};
        weapons[] = {};
        requiredAddons[] = {"ff_main", "ff_atmosphere", "ff_cbrn", "ff_horror"};
    };
};

class CfgFunctions {
    class FF_night {
        class module {
            file = "\x\FF\addons\night\functions\module";
            class moduleNight {};
            class placeCrate {};
            class stockCrate {};
            class supplyPlayer {};
        };
    };
};

#include "CfgVehicles.hpp"
