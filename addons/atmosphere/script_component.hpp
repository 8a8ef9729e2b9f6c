#include "\x\FF\addons\main\script_macros.hpp"

#define SETTINGS ("director" call FF_main_fnc_getSettings)
#define STATE STATE_OF(FFATM)
// What the server last said this machine should play. FFATM_state shows it to missions.
#define MUSIC (STATE get "music")

// The key of the music that is for every machine.
#define EVERYONE "all"
#define NEVER -1e9
#define UNITS_A_FRAME 50
#define ACE_FADE "ace_common_allowFadeMusic"
// The clock that this machine's music plays by. In single player it pauses with the mission.
#define MUSIC_CLOCK ([CBA_missionTime, diag_tickTime] select isMultiplayer)

// All units of some sides, or of some groups.
#define UNITS_OF(sides) (flatten ((sides) apply {units _x}))
// In single player every owner is 0.
#define MACHINE_OF(unit) (owner unit max SERVER_ID)
// Units that agree in this have the same profile. WBK tells a converted unit's kind by its move set.
#define TYPE_OF(unit) [typeOf unit, unit getVariable ["WBK_AI_ZombieMoveSet", ""]]
