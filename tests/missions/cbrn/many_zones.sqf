// The test defines ZONES and SECONDS.
#include "cbrn.inc.sqf"
#include "size.inc.sqf"
private _centre = {[2000 + (_this mod 100) * 200, 2000 + floor (_this / 100) * 200, 0]};
private _added = 0;
for "_index" from 0 to ZONES - 1 do {
    _added = _added + parseNumber ([str _index, [["position", _index call _centre], ["radius", 50 + _index mod 150], ["strength", 4]]] call FF_cbrn_fnc_cbrnAddZone);
};
[_added, ZONES min 10000, "zones added"] EQUAL;
sleep 1;
[(_added - 1) call _centre, 4, "the last zone"] call test_fnc_expectDanger;
sleep SECONDS;
[{FF_main_warnings select {"relay" in _x && "at most" in _x}} call test_fnc_here, [], "refusals by the relay"] EQUAL;
