#include "\x\FF\addons\main\script_macros.hpp"

#define STATE STATE_OF(FF_horror)
// This player's latest death: the state that missions see, the shim's own notes, and what is on screen.
#define SOUL (STATE get "soul")
#define NOTES (STATE get "notes")
#define VIEW (STATE get "view")
#define IS_RUNNING (STATE get "isRunning")
#define SETTINGS ("soul" call FF_main_fnc_getSettings)

#define TEMPLATE "FF_Horror_Soul"
#define SHIELD "FF_Horror_SoulShield"
#define EMPTY_SHIELD "FF_Horror_SoulShield_Empty"
#define SHIELD_ACTION "FF_Horror_ApplyShield"
#define SHIELD_ICON (getText (configFile >> "CfgWeapons" >> SHIELD >> "picture"))

#define HOLD_SECONDS 99999
#define STEP_SECONDS 0.25
#define WATCHDOG_SECONDS 15

#define FADE_LAYER "FF_horror_fade"
#define IDD_MISSION 46
#define IDD_SPECTATOR 60492
