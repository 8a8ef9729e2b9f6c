// Four squads fight off whatever pacing sends. Parameter: MINUTES.
#include "tools.inc.sqf"

call bench_fnc_addFarZones;
private _camps = (2 call bench_fnc_formSquads) apply {[3 * (_x select 0), 600, 0]};
private _gather = {
    for "_player" from 0 to 7 do {
        [_player, {if (alive player) then {player setPosATL _this}}, _camps select floor (_player / 2)] call rehearsal_fnc_on;
    };
};
bench_hordes = 0;
["FFATM_hordeSpawned", {bench_hordes = bench_hordes + 1}] call CBA_fnc_addEventHandler;

// Every 5 s, each living player kills the nearest zombie within 25 m.
[{
    {
        private _near = ((units east) inAreaArray [_x, 25, 25]) select {alive _x};
        if (alive _x && {_near isNotEqualTo []}) then {(_near select 0) setDamage 1};
    } forEach allPlayers;
}, 5] call CBA_fnc_addPerFrameHandler;

for "_minute" from 1 to MINUTES do {
    call _gather;
    sleep 60;
    ["Units", {alive _x} count units east] call bench_fnc_note;
    ["Groups", count allGroups] call bench_fnc_note;
    ["Corpses", count allDeadMen] call bench_fnc_note;
    ["all", "shield"] call FF_horror_fnc_zeusSoulCommand;

    if (_minute % 10 == 1) then {[floor (_minute / 10) % 8, {player setDamage 1}] call rehearsal_fnc_on};
    if (_minute % 20 == 5) then {
        // There and back, so that stragglers are left behind.
        _camps = _camps apply {_x vectorAdd [[1200, -1200] select (floor (_minute / 20) % 2), 0, 0]};
    };
    if (_minute % 60 == 38) then {
        [floor (_minute / 60)] call rehearsal_fnc_leave;
        [floor (_minute / 60)] call rehearsal_fnc_rejoin;
    };
    if (_minute == 59) then {["first hour", 1] call bench_fnc_measure};
};
["end", 1] call bench_fnc_measure;
[bench_hordes > MINUTES / 10, format ["%1 hordes came", bench_hordes]] call rehearsal_fnc_expect;
