// The test defines ZONES and SAFE_AREAS, and whether the server has the same config.
#include "cbrn.inc.sqf"
#include "size.inc.sqf"
private _configure = {
    private _place = {[2000 + (_this mod 100) * 200, 2000 + floor (_this / 100) * 200, 0]};
    private _zones = [];
    private _safeAreas = [];
    for "_index" from 1 to ZONES do {_zones pushBack [["position", _index call _place], ["radius", 50]]};
    for "_index" from 1 to SAFE_AREAS do {_safeAreas pushBack [["position", _index call _place], ["area", [5, 5]]]};
    _zones set [ZONES / 2, [["position", [1000, 1000, 10]], ["radius", 100], ["innerRadius", 100]]];
    FF_cbrn_config = createHashMapFromArray [["zones", _zones], ["safeAreas", _safeAreas], ["damageAmount", 0.01]];
};
if (IS_SHARED) then _configure;
_configure call test_fnc_here;
[[15, 2] select IS_SHARED, {"danger" call test_fnc_status == 10}, "the zones are in force"] call test_fnc_expectWithin;
private _last = [2000 + (SAFE_AREAS mod 100) * 200, 2000 + floor (SAFE_AREAS / 100) * 200, 10];
[_last, 0, "the last safe area"] call test_fnc_expectDanger;
[_last vectorAdd [25, 0, 0], 5, "the zone around it"] call test_fnc_expectDanger;

// One number changes twice a second, and areas come and go in the middle of the list.
for "_edit" from 1 to EDITS do {
    [0, {
        private _zones = FF_cbrn_config get "zones";
        (_zones select 7 select 1) set [1, 50 + _this];
        if (_this mod 10 == 3) then {_zones insert [300, [[["position", [500, 500]], ["radius", _this]]]]};
        if (_this mod 10 == 8) then {_zones deleteAt 100};
    }, _edit] call rehearsal_fnc_on;
    sleep 0.5;
};
if (EDITS > 0) then {
    [[500, 500, 10], 10, "an inserted zone"] call test_fnc_expectDanger;
    [count ("wounded" call test_fnc_events) >= 2, "wounds go on during the edits"] EXPECT;
};
[{FF_main_warnings select {!("BattlEye" in _x)}} call test_fnc_here, [], "warnings"] EQUAL;
