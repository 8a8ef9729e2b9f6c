#include "script_component.hpp"

class CfgPatches {
    class ff_main {
        ADDON_PROPERTIES;
        name = "FF Horror - Main";
        units[] = {};
        weapons[] = {};
        requiredAddons[] = {"A3_Data_F_Decade_Loadorder", "cba_main", "cba_common", "cba_events", "cba_xeh", "ff_settings"};
    };
};

#include "CfgFunctions.hpp"

class CfgFactionClasses {
    class NO_CATEGORY;
    class FF_Modules: NO_CATEGORY {
        displayName = "FF Horror";
    };
};

class Extended_PreInit_EventHandlers {
    class ff_main {
        init = RUN_FILE(main,XEH_preInit);
    };
};

// No mode is set: that is the mission's or the server's choice.
class CfgRemoteExec {
    class Functions {
        class FF_main_fnc_receive {
            allowedTargets = 2;
            jip = 0;
        };
    };
};
