// What the missions are built from. The program writes their parameters into parameters.inc.sqf.
#include "parameters.inc.sqf"

#define MASK "G_AirPurifyingRespirator_01_F"
// Where the stage puts the players.
#define HOME [1000, 1000, 0]

// A window starts with the next frame, and ends with the frame that stops it.
bench_fnc_start = {diag_log text ("bench starts " + _this)};
bench_fnc_stop = {
    diag_log text "bench stops";
    sleep 0.01;
};
bench_fnc_wait = {
    private _end = time + _this - 0.01;
    waitUntil {time >= _end};
};
bench_fnc_measure = {
    params ["_name", "_seconds"];
    _name call bench_fnc_start;
    _seconds call bench_fnc_wait;
    call bench_fnc_stop;
};
bench_fnc_note = {diag_log text format (["bench notes %1: %2"] + _this)};

// Zones of 50 to 200 m, as the baseline takes them, over 20 km to the north of the players. Every
// machine gets the same ones.
bench_fnc_farZones = {
    private _zones = [];
    for "_index" from 0 to _this - 1 do {
        private _centre = [(_index * 1237 + 900) % 20000, 1700 + (_index * 761 + floor (_index / 16) * 131) % 20000, 0];
        private _radius = 50 + (_index * 37) % 151;
        _zones pushBack [_centre, _radius, (_index * 13) % _radius, 1 + _index % 10, -1e5, 1e5];
    };
    _zones
};

// The last has its centre 60 m west of the players, and holds a hundred of them.
bench_fnc_zonesWithOneNear = {
    ((_this - 1) call bench_fnc_farZones) + [[[940, 1000, 0], 300, 20, 10, -1e5, 1e5]]
};

bench_fnc_toZone = {["position", "radius", "innerRadius", "strength", "minASL", "maxASL"] createHashMapFromArray _this};

bench_fnc_addZones = {
    private _refused = 0;
    {
        if !([str _forEachIndex, _x call bench_fnc_toZone] call FF_cbrn_fnc_cbrnAddZone) then {_refused = _refused + 1};
    } forEach _this;
    [_refused == 0, "every zone is added"] call rehearsal_fnc_expect;
    sleep 3;
};

bench_fnc_addFarZones = {(200 call bench_fnc_farZones) call bench_fnc_addZones};

bench_fnc_addGasOnPlayers = {["near", [["position", HOME], ["radius", 300]]] call FF_cbrn_fnc_cbrnAddZone};

// Runs code on every player's machine, and gives the results.
bench_fnc_onAll = {
    private _results = [];
    for "_player" from 0 to count (call BIS_fnc_listPlayers) - 1 do {
        _results pushBack ([_player, _this] call rehearsal_fnc_on);
    };
    _results
};

// Puts the players in squads of this size, 1 km apart, and gives each squad's place.
bench_fnc_formSquads = {
    private _camps = [];
    for "_player" from 0 to count (call BIS_fnc_listPlayers) - 1 do {
        private _camp = HOME vectorAdd [1000 * floor (_player / _this), 0, 0];
        _camps pushBackUnique _camp;
        [_player, {player setPosATL _this}, _camp vectorAdd [2 * (_player % _this), 0, 0]] call rehearsal_fnc_on;
    };
    _camps
};

bench_fnc_expectAudiences = {
    private _found = count ([] call FFATM_fnc_getAudiences);
    [_found == _this, format ["there are %1 audiences, and %2 were meant", _found, _this]] call rehearsal_fnc_expect;
};

// A mod that does nothing would meet every budget, so each mission shows that it still works.
bench_fnc_expectAllInGas = {
    private _dangers = {call FF_cbrn_fnc_cbrnGetStatus get "danger"} call bench_fnc_onAll;
    [selectMin _dangers > 0, "every player feels the gas"] call rehearsal_fnc_expect;
};

bench_fnc_expectSensed = {
    ["bench"] call FFATM_fnc_subscribe;
    sleep 2.5;
    [FFATM_diagnostics get "raw" >= _this, "the director knows of every zombie"] call rehearsal_fnc_expect;
    ["bench"] call FFATM_fnc_unsubscribe;
};

// Adds zombies of 20 classes within the sensor's range of up to 40 players. Half know of them.
bench_fnc_addZombies = {
    params ["_count", ["_centre", [1040, 1000, 0]]];
    private _groups = [createGroup east, createGroup east];
    for "_index" from 0 to _count - 1 do {
        private _kind = ["Walker", "Shambler", "Crawler", "RA", "RC"] select (_index % 5);
        private _class = format ["Zombie_O_%1_%2", _kind, ["Civ", "CSAT", "NATO", "AAF"] select (_index % 4)];
        (_groups select (_index % 2)) createUnit [_class, _centre getPos [10 + random 65, random 360], [], 0, "CAN_COLLIDE"];
        if (_index % 20 == 19) then {sleep 0.01};
    };
    {(_groups select 0) reveal [_x, 4]} forEach (allPlayers inAreaArray [_centre, 300, 300]);
};

bench_fnc_startBaseline = {call compile preprocessFileLineNumbers "\bench\baseline\start.sqf"};
