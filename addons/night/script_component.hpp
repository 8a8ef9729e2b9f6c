#include "\x\FF\addons\main\script_macros.hpp"

#define STATE STATE_OF(FF_night)
#define SHIELD "FF_Horror_SoulShield"
