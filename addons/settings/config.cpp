#include "\x\FF\addons\main\script_macros.hpp"

// Data only, so that main can require it.
class CfgPatches {
    class ff_settings {
        ADDON_PROPERTIES;
        name = "FF Horror - Settings";
        units[] = {};
        weapons[] = {};
        requiredAddons[] = {"cba_main", "cba_settings", "cba_xeh"};
    };
};

class Extended_PreInit_EventHandlers {
    class ff_settings {
        init = RUN_FILE(settings,XEH_preInit);
    };
};
