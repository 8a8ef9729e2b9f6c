#include "..\..\script_component.hpp"
/*
 * Puts back the scroll actions that a mission has removed, as removeAllActions does with every one.
 *
 * Public: No
 */

private _state = STATE;
private _unit = _state get "unit";
if ((_state get "scrollActions") - actionIDs _unit isNotEqualTo []) then {
    private _offers = _state get "offers";
    [_unit, []] call FF_cbrn_fnc_offer;
    [_unit, _offers] call FF_cbrn_fnc_offer;
};
{
    (_state get "stationActions" get _x) params ["_object", "_handles"];
    if (_handles - actionIDs _object isNotEqualTo []) then {
        [_x, (STATIONS call FF_main_fnc_getShared) get _x] call FF_cbrn_fnc_showStation;
    };
} forEach keys (_state get "stationActions");
{[_x] call FF_cbrn_fnc_offerHelp} forEach (player nearEntities ["CAManBase", HELP_RANGE]);
