#include "script_component.hpp"

class CfgPatches {
    class ff_zeus {
        ADDON_PROPERTIES;
        name = "FF Horror - Zeus";
        units[] = {};
        weapons[] = {};
        requiredAddons[] = {"ff_main", "ff_atmosphere", "ff_cbrn", "ff_horror", "cba_keybinding"};
    };
};

#include "CfgFunctions.hpp"

class Extended_PreInit_EventHandlers {
    class ff_zeus {
        init = RUN_FILE(zeus,XEH_preInit);
    };
};

class Extended_PostInit_EventHandlers {
    class ff_zeus {
        init = RUN_FILE(zeus,XEH_postInit);
    };
};

class Extended_DisplayLoad_EventHandlers {
    class RscDisplayCurator {
        ff_zeus = "call FF_zeus_fnc_onOpened";
    };
};

class Extended_DisplayUnload_EventHandlers {
    class RscDisplayCurator {
        ff_zeus = "call FF_zeus_fnc_onClosed";
    };
};
