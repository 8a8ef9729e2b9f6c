#include "\x\FF\addons\main\script_macros.hpp"

#define TEMPLATE "FF_Horror_Soul"
#define SHIELD "FF_Horror_SoulShield"
#define EMPTY_SHIELD "FF_Horror_SoulShield_Empty"
#define SHIELD_ACTION "FF_Horror_ApplyShield"

#define HOLD_SECONDS 99999
#define STEP_SECONDS 0.25
#define WATCHDOG_SECONDS 15

#define FADE_LAYER "FF_horror_fade"
#define IDD_MISSION 46
#define IDD_SPECTATOR 60492
