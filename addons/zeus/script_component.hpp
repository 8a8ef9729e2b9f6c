#include "\x\FF\addons\main\script_macros.hpp"

#define ZEUS_DISPLAY (findDisplay 312)
#define IDC_ZEUS_MAP 50
#define CBRN_SETTINGS ("cbrn" call FF_main_fnc_getSettings)

// The game's interface grid. Zeus's side panels end 12.5 cells from each edge.
#define CELL_W (((safeZoneW / safeZoneH) min 1.2) / 40)
#define CELL_H (((safeZoneW / safeZoneH) min 1.2) / 1.2 / 25)
#define MIDDLE_X (safeZoneX + 13 * CELL_W)
#define MIDDLE_W (safeZoneW - 26 * CELL_W)
#define BACKDROP [0, 0, 0, 0.6]

// An empty height field.
#define NO_HEIGHT ""
#define NO_DRIFT ""
// The top of the range of fogTopASL, which lifts a ceiling that the mission has set.
#define NO_CEILING 100000

// What the curator's machine knows of the zones that it draws. See FF_zeus_fnc_forgetZones.
#define ZONE_STATE STATE_OF(FF_zeus_zones)
#define IS_IN_PLAY(unit) (alive unit && {!isObjectHidden unit})
