// What a client can send or overwrite in place of an honest scan.
#include "director.inc.sqf"

call test_fnc_afresh;
sleep 3;
private _fnc_send = {
    [1, {[[player, serverTime, createHashMapFromArray _this], "FFATM_fnc_report"] call FF_main_fnc_toServer}, _this] call rehearsal_fnc_on;
    sleep 1.5;
};
private _shots = [["recentShots", 0], ["newShots", 0]];
{(_x + _shots) call _fnc_send} forEach [
    [],
    [["enemies", "many"], ["aware", []]],
    [["enemies", 1], ["aware", [[[1, 10], [objNull]]]]],
    [["enemies", 1], ["aware", [[[1, 10], [5, 5, 5]]]]],
    [["enemies", 1], ["aware", [[[-50, 10], [5]]]]],
    [["enemies", 5000], ["aware", []]]
];
[("rejected" call test_fnc_reading) get "malformed", 6, "each impossible scan is counted"] call test_fnc_expectEqual;
[test_peak, 0, "and raises no threat"] call test_fnc_expectEqual;
([["enemies", 2], ["aware", [[[2, 20], [60]]]]] + _shots) call _fnc_send;
[["raw", "aware", "danger"] apply {_x call test_fnc_reading}, [2, 1, 1], "a possible one is summed up"] call test_fnc_expectEqual;

private _walkers = [5, WALKER, 30] call test_fnc_enemies;
private _heard = 0 call test_fnc_hears select 0;
[1, {
    {missionNamespace setVariable [_x, "junk", true]} forEach ["FFATM_state", "FFATM_shotEvents", "FFATM_soulActive"];
    {_x setVariable ["FFATM_isAware", "junk", true]} forEach _this;
}, _walkers] call rehearsal_fnc_on;
[0] call rehearsal_fnc_fire;
sleep 1.5;
[0 call test_fnc_hears select 0, _heard, "overwritten variables stop nobody's music"] call test_fnc_expectEqual;
[[call test_fnc_mode, 0 call test_fnc_modeOf], ["quiet", "quiet"], "and FFATM_state is put back"] call test_fnc_expectEqual;
[15, {test_moods isEqualTo ["tension"]}, "nor the director"] call test_fnc_expectWithin;
