#include "director.inc.sqf"

// The test sets test_zombies and test_seconds in initServer.sqf.
private _classes = [];
{
    private _kind = _x;
    {_classes pushBack format ["Zombie_O_%1_%2", _kind, _x]} forEach ["Civ", "CSAT", "NATO", "AAF"];
} forEach ["Walker", "Shambler", "Crawler", "RA", "RC"];
sleep 4;
private _count = test_zombies / 20;
for "_index" from 0 to 19 do {
    [_count, _classes select (_index % count _classes), 20 + 95 * _index / 20, _index % 2 == 0] call test_fnc_enemies;
    sleep 0.01;
};
sleep test_seconds;
private _readings = (call FFATM_fnc_readAudiences) select 0 get "readings";
[_readings get "raw", test_zombies min 1000, "the sensor counts them, up to its limit"] call test_fnc_expectEqual;
