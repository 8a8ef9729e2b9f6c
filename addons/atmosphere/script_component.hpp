#include "\x\FF\addons\main\script_macros.hpp"

#define SETTINGS ("director" call FF_main_fnc_getSettings)
// FFATM_state is nil until the server has published it.
#define STATE (missionNamespace getVariable ["FFATM_state", FFATM_noState])

#define UNITS_A_FRAME 50
#define MOST_CONTACTS 1000
#define ACE_FADE "ace_common_allowFadeMusic"
