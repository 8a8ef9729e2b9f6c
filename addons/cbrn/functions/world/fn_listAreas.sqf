#include "..\..\script_component.hpp"
/*
 * Copies the added areas of one kind, as a mission would write them now.
 *
 * Arguments:
 * "zone" or "safeArea" <STRING>
 *
 * Return Value:
 * Definitions by id <HASHMAP>
 *
 * Public: No
 */

call FF_main_fnc_waitForStore;
private _listed = createHashMap;
{
    private _area = +(_y get "area");
    if ("target" in _y) then {_area set ["position", _y get "target"]};
    if ("birth" in _y) then {
        private _age = (CBA_missionTime - (_y get "birth" get "time")) max 0;
        if (_age >= _area getOrDefault ["duration", 1e9]) then {continue};
        _area set ["age", _age];
        if ("drift" in _area) then {[_area, _y get "birth"] call FF_cbrn_fnc_moveCloud};
    };
    _listed set [_y get "id", _area];
} forEach (_this call FF_main_fnc_getShared);
_listed
