#include "..\..\script_component.hpp"
/*
 * The director settings module.
 *
 * Arguments:
 * 0: Module <OBJECT>
 *
 * Public: No
 */

params [["_logic", objNull, [objNull]]];

private _pools = createHashMap;
private _classes = [];
{
    private _listed = [[_logic, [_x + "Tracks", "names"]] call FF_main_fnc_readAttribute] param [0, []];
    private _known = _listed select {isClass (configFile >> "CfgMusic" >> _x) || {isClass (missionConfigFile >> "CfgMusic" >> _x)}};
    if (_known isNotEqualTo _listed) then {
        [_logic, format ["%1Tracks: CfgMusic lacks %2", _x, (_listed - _known) joinString ", "]] call FF_main_fnc_warnOfModule;
    };
    if (_known isNotEqualTo []) then {_pools set [_x, _known]};
    _classes insert [-1, _known, true];
} forEach ["quiet", "tension", "combat"];

private _music = [];
if (_classes isNotEqualTo []) then {
    _music = [["moodPools", _pools], ["extraTracks", _classes apply {["key", "class"] createHashMapFromArray [_x, _x]}]];
};
[_logic, "director", _music] call FF_main_fnc_applyModule;
