#include "script_component.hpp"

// The server's hordes. See FFATM_fnc_initHordes.
#define HORDES STATE_OF(FFATM_hordes)
// Each horde's group holds its id in this variable.
#define HORDE_MARK "FFATM_horde"
#define NO_ANSWER "the server's library gave no answer"
// The store holds lists of sanctuaries: an added one under its id, and those of the settings under this.
#define FROM_SETTINGS 0

// Players who have a body: no headless client or virtual Zeus.
#define LIVING_BODIES(players) ((players) select {alive _x && {_x isKindOf "CAManBase"}})
#define HEADLESS_CLIENTS (entities "HeadlessClient_F" select {isPlayer _x} apply {owner _x})
