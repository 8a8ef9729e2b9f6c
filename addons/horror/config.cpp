#include "script_component.hpp"

class CfgPatches {
    class ff_horror {
        ADDON_PROPERTIES;
        name = "FF Horror - Soul respawn";
        units[] = {"FF_Module_SoulAltar"};
        weapons[] = {SHIELD, EMPTY_SHIELD};
        requiredAddons[] = {"ff_main", "cba_keybinding"};
    };
};

#include "CfgFunctions.hpp"
#include "CfgVehicles.hpp"
#include "CfgWeapons.hpp"

class Extended_PreInit_EventHandlers {
    class ff_horror {
        init = RUN_FILE(horror,XEH_preInit);
    };
};

class Extended_PostInit_EventHandlers {
    class ff_horror {
        init = RUN_FILE(horror,XEH_postInit);
    };
};

// No respawnDelay: the game would put it in place of the hold.
class CfgRespawnTemplates {
    class FF_Horror_Soul {
        displayName = "$STR_FF_Horror_template";
        onPlayerKilled = "\x\FF\addons\horror\scripts\onPlayerKilled.sqf";
        onPlayerRespawn = "\x\FF\addons\horror\scripts\onPlayerRespawn.sqf";
        respawnTypes[] = {2, 3};
        // These set the respawn time or take the camera themselves.
        ff_conflicts[] = {"MenuPosition", "MenuInventory", "Spectator", "ace_spectator", "Tickets", "Wave"};
        // This one does so only once the tickets have run out.
        ff_cautions[] = {"TicketsSpawn"};
    };
};
