// Four squads listen to quiet music.
#include "tools.inc.sqf"

10 call bench_fnc_formSquads;
sleep 15;
{
    ["FFATM_trackChanged", {["track changed", 1] call bench_fnc_note}] call CBA_fnc_addEventHandler;
} call bench_fnc_onAll;
["quiet", 240] call bench_fnc_measure;

// A change that was sent at the very end is still heard.
sleep 1;
4 call bench_fnc_expectAudiences;
