#include "\x\FF\addons\main\script_macros.hpp"

#define SETTINGS ("director" call FF_main_fnc_getSettings)
// FFATM_state is nil until the server has published it.
#define STATE (missionNamespace getVariable ["FFATM_state", FFATM_noState])

// Sweeps, scans and the server's steps follow each other on the shared clock, each with just enough
// time for its news to travel. In any other order, each would wait most of a beat for the next.
#define SWEEP_PHASE 0
#define SCAN_PHASE 0.25
#define STEP_PHASE 0.6
// The seconds to the next beat. One that is under half a second away is this one, come early.
#define UNTIL_BEAT(phase,interval) (interval + 0.5 - (serverTime + 0.5 - phase) % interval)

#define UNITS_A_FRAME 50
#define MOST_CONTACTS 1000
#define ACE_FADE "ace_common_allowFadeMusic"
