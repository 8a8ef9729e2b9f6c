// The players feel the last of many zones, and so does one who joins. Parameter: ADDED_ZONES.
#include "tools.inc.sqf"

private _awaitGas = {
    private _end = time + 120;
    waitUntil {
        sleep 1;
        time > _end || {selectMin ({call FF_cbrn_fnc_cbrnGetStatus get "danger"} call bench_fnc_onAll) > 0}
    };
    call bench_fnc_expectAllInGas;
};

if (ADDED_ZONES > 0) then {(ADDED_ZONES call bench_fnc_zonesWithOneNear) call bench_fnc_addZones};
call _awaitGas;
["before the join", 2] call bench_fnc_measure;

// The joiner is followed for the same time whatever the number of zones, unless the gas comes later.
[] call rehearsal_fnc_join;
sleep 4;
call _awaitGas;
["after the join", 1] call bench_fnc_measure;
