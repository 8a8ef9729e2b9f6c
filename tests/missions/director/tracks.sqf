#include "director.inc.sqf"

[
    ["extraTracks", [
        createHashMapFromArray [["key", "A"], ["class", "ShortA"]],
        [["KEY", "Cut Short"], ["class", "LeadTrack06_F"], ["duration", 12]],
        [["key", "endless"], ["class", "NoLength"]]
    ]],
    ["moodPools", [["Quiet", ["a", "cut short", "ShortC", "endless"]], ["combat", []]]]
] call test_fnc_configure;
sleep 2;

[count (FF_main_warnings select {"""endless"" is dropped" in _x}), 1, "a track with no length is dropped with a warning"] call test_fnc_expectEqual;
private _tracks = createHashMapFromArray (([1, {call FFATM_fnc_getTracks}] call rehearsal_fnc_on) apply {[_x get "key", _x]});
[count _tracks, 25 + 3, "the catalog is appended to"] call test_fnc_expectEqual;
[["class", "name", "duration", "moods"] apply {_tracks get "A" get _x}, ["ShortA", "Short A", 12, ["quiet"]], "an entry"] call test_fnc_expectEqual;
[_tracks get "AmbientTrack04_F" get "moods", ["tension"], "a mood that is left out keeps its pool"] call test_fnc_expectEqual;

private _played = [1 call test_fnc_hears select 0];
private _begun = [];
private _end = time + 66;
waitUntil {
    private _class = 1 call test_fnc_hears select 0;
    if (_class != _played select -1 && _class != "") then {
        _played pushBack _class;
        _begun pushBack time;
    };
    time > _end
};
{
    private _round = _played select [_x, 3];
    _round sort true;
    [_round, ["LeadTrack06_F", "ShortA", "ShortC"], "each track comes once in a round"] call test_fnc_expectEqual;
} forEach [0, 3];
[(_begun select 4) - (_begun select 0), 4 * 12, 0.3, "tracks follow each other by their lengths"] call test_fnc_expectNear;
[0, 1, "after five changes"] call test_fnc_expectTogether;

["horde", 600] call FFATM_fnc_zeusRequest;
sleep 2;
[[call test_fnc_mode, 1 call test_fnc_hears select 0], ["combat", ""], "an empty pool is silence"] call test_fnc_expectEqual;
