// A client says what it likes, through the mod's only door.
#include "munitions.inc.sqf"

private _report = {
    [0, {
        params ["_first", "_count", "_shooter", "_ammo", "_position"];
        for "_number" from _first to _first + _count - 1 do {
            if (!isNull _shooter) then {
                [[_number, _shooter, _ammo], "FF_cbrn_fnc_noteRound"] remoteExecCall ["FF_main_fnc_receive", 2];
            };
            [[_number, _position], "FF_cbrn_fnc_landRound"] remoteExecCall ["FF_main_fnc_receive", 2];
        };
    }, _this] ON;
    sleep 1;
    count call test_fnc_zones
};
private _own = 0 call test_fnc_unit;
private _near = [1000, 1100, 10];

[[1, 1, objNull, GRENADE, _near] call _report, 0, "a round that was never fired makes no cloud"] EQUAL;
[[2, 1, 1 call test_fnc_unit, GRENADE, _near] call _report, 0, "nor does another player's"] EQUAL;
[[3, 1, _own, "SmokeShell", _near] call _report, 0, "nor plain smoke"] EQUAL;
[[4, 1, _own, [["radius", 900]], _near] call _report, 0, "nor a zone of the client's choosing"] EQUAL;
[[5, 1, _own, GRENADE, [7000, 7000, 10]] call _report, 0, "nor a throw across the map"] EQUAL;
[[6, 1, _own, GRENADE, "here"] call _report, 0, "nor one that lands nowhere"] EQUAL;
sleep 3;
[[10, 90, _own, GRENADE, _near] call _report, 40, 1, "a flood is cut off at the burst"] NEAR;
