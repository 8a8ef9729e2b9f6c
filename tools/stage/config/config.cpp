// The little of the game's own config that mods and missions build on.
#include "patches.hpp"
#include "vehicles.hpp"
#include "ammo.hpp"
#include "gear.hpp"
#include "interface.hpp"
#include "music.hpp"

class CfgSounds {
    class 3DEN_notificationWarning {};
    class Beep_Target {};
};

class CfgFactionClasses { class NO_CATEGORY {}; };

// Most of the game's own templates draw things, so here they do nothing but set `respawnOnStart`.
class CfgRespawnTemplates {
    class None {};
    class Instant {};
    class Base {};
    class Group {};
    class Side {};
    class Counter {};
    class EndMission {};
    class Spectator {};
    class Tickets { onPlayerKilled = "BIS_fnc_respawnTickets"; };
    class TicketsSpawn { onPlayerRespawn = "BIS_fnc_respawnTickets"; };
    class Wave {};
    class MenuInventory { respawnOnStart = 1; };
    class MenuPosition { respawnOnStart = 1; };
};
