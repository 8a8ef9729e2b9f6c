#include "\x\FF\addons\main\script_macros.hpp"

#define STOPPED -1
#define NEVER_USED -1
// The relay's budget for one player is shared with the other systems.
#define SHORTEST_RELAYED_INTERVAL 0.5

#define MOST_AREAS 10000
#define LONGEST_ID 100
// Areas in one message or request: some 50 kB. All of them together fit the relay's stock.
#define BATCH_SIZE 500
#define FREE_SLOT ""
#define STATION_RANGE 5

// The places in what FF_cbrn_fnc_observe returns that a tick writes itself.
#define SEEN_EXPOSURE 0
#define SEEN_STRESS 1
#define SEEN_FILTERS 2
#define SEEN_PACK 3
#define SEEN_AIR 4

// The places in FF_cbrn_pack that change while it is worn.
#define PACK_MINUTES 2
#define PACK_CONNECTED 3

#define IDC_BAR_TEXT 10
#define IDC_BAR_FILL 11
