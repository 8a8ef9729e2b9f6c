#include "director.inc.sqf"

private _players = allPlayers;
{_x setPos [1000 + 1000 * (_forEachIndex % 10), 1000 + 1000 * floor (_forEachIndex / 10), 0]} forEach _players;
sleep 14;
private _audiences = [] call FFATM_fnc_getAudiences;
[count _audiences, 100, "each is an audience"] call test_fnc_expectEqual;
[count (flatten (_audiences apply {_x get "players"}) arrayIntersect _players), 100, "and is listed"] call test_fnc_expectEqual;

["mood", "tension", 600] call FFATM_fnc_zeusRequest;
["mood", "combat", 600, 99 call test_fnc_unit] call FFATM_fnc_zeusRequest;
sleep 3;
_audiences = [] call FFATM_fnc_getAudiences;
private _wrong = 0;
for "_player" from 0 to 99 do {
    private _unit = _player call test_fnc_unit;
    private _audience = _audiences select (_audiences findIf {_unit in (_x get "players")});
    private _expected = [["tension", "combat"] select (_player == 99), _audience get "track"];
    if ([_player call test_fnc_modeOf, _player call test_fnc_hears select 0] isNotEqualTo _expected) then {_wrong = _wrong + 1};
};
[_wrong, 0, "each hears their own audience's track"] call test_fnc_expectEqual;
