#include "\x\FF\addons\main\script_macros.hpp"

#define STATE STATE_OF(FF_cbrn)
#define SETTINGS ("cbrn" call FF_main_fnc_getSettings)
#define HAS_ACE_MEDICAL (missionNamespace getVariable ["ace_medical_enabled", false] isEqualTo true)

#define STOPPED -1
#define NEVER -1
#define NO_REST [NEVER]
#define NO_PROTECTION (["mode", "minutes", "suit"] createHashMapFromArray ["none", 0, false])
// The relay's budget for one player is shared with the other systems.
#define SHORTEST_RELAYED_INTERVAL 0.5
#define STATION_RANGE 5
#define HELP_RANGE 3
#define HELP_ACTIONS [ \
    ["maskPatient", "FF_Horror_MaskPatient", localize "STR_FF_Cbrn_help_maskPatient"], \
    ["replaceFilter", "FF_Horror_ReplaceFilter", localize "STR_FF_Cbrn_help_replaceFilter"], \
    ["inspect", "FF_Horror_CheckSupply", localize "STR_FF_Cbrn_help_inspect"] \
]
#define NO_LOOK [NEVER, [0, 0, 0], 0, [], false]
#define NO_VIEW [0, [], []]

// The store's topics. Those of areas are named after their kinds.
#define ZONES "zone"
#define SAFE_AREAS "safeArea"
#define STATIONS "station"
#define GAS_AMMO "gasAmmo"
#define WEATHER "gasWeather"

#define IDC_BAR_TEXT 10
#define IDC_BAR_FILL 11
#define IDC_AGENT 12
