// The journal is switched on in mid-fight, goes on after a loaded save, and is then forbidden.
#include "helpers.inc.sqf"

FFATM_config insert [["quietGap", 0]];
sleep 2;
["mood", "combat", 100] call FFATM_fnc_zeusRequest;
sleep 3;
FFATM_config set ["journal", true];
sleep 15;
[] call rehearsal_fnc_saveLoad;
sleep 10;
["FF_main_allowJournal", false, 0, "server"] call CBA_settings_fnc_set;
sleep 20;
[FFATM_state get "mode", "combat", "the music has gone on"] call test_fnc_expectEqual;
