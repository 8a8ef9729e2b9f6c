// What the missions are built from. The program writes their parameters into parameters.inc.sqf.
#include "parameters.inc.sqf"

#define MASK "G_AirPurifyingRespirator_01_F"

// Adds zones of 50 to 200 m, spread over 20 km. The first has its centre 60 m west of the players,
// and no other is near them. Returns them as the baseline takes them.
bench_fnc_addZones = {
    private _zones = [[[940, 1000, 0], 200, 20, 10, -1e5, 1e5]];
    while {count _zones < _this} do {
        private _centre = [round random 20000, round random 20000, 0];
        private _radius = 50 + round random 150;
        if (_centre distance2D [1000, 1000] > 700) then {_zones pushBack [_centre, _radius, round random _radius, 1 + round random 9, -1e5, 1e5]};
    };
    _zones call bench_fnc_shareZones;
    _zones
};

bench_fnc_shareZones = {
    {
        private _zone = ["position", "radius", "innerRadius", "strength", "minASL", "maxASL"] createHashMapFromArray _x;
        [[str _forEachIndex, _zone] call FF_cbrn_fnc_cbrnAddZone, "a zone is added"] call rehearsal_fnc_expect;
    } forEach _this;
    sleep 3;
};

// Adds zombies of 20 classes within the sensor's range of the players. Half know of them.
bench_fnc_addZombies = {
    private _groups = [createGroup east, createGroup east];
    for "_index" from 0 to _this - 1 do {
        private _kind = ["Walker", "Shambler", "Crawler", "RA", "RC"] select (_index % 5);
        private _class = format ["Zombie_O_%1_%2", _kind, ["Civ", "CSAT", "NATO", "AAF"] select (_index % 4)];
        (_groups select (_index % 2)) createUnit [_class, [1000, 1000] getPos [10 + random 100, random 360], [], 0, "CAN_COLLIDE"];
        if (_index % 20 == 19) then {sleep 0.01};
    };
    {(_groups select 0) reveal [_x, 4]} forEach allPlayers;
};

bench_fnc_startBaseline = {call compile preprocessFileLineNumbers "\bench\baseline\start.sqf"};
