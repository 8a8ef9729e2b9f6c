#include "script_component.hpp"

// The server's hordes. See FFATM_fnc_initHordes.
#define HORDES STATE_OF(FFATM_hordes)
// What the server has told every machine of them.
#define SHARED_HORDES ("hordes" call FF_main_fnc_getShared)

// Players who have a body: no headless client or virtual Zeus.
#define LIVING_BODIES(players) ((players) select {alive _x && {_x isKindOf "CAManBase"}})
#define NO_ANSWER "the server's library gave no answer"
