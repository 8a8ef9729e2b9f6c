#include "..\..\script_component.hpp"
/*
 * Removes the areas that have ended, publishes the wind, and keeps the server's library up to date.
 *
 * Public: No
 */

private _weather = ["now", "wind"] createHashMapFromArray [CBA_missionTime, wind select [0, 2]];
private _upkeep = [STATE get "channel", "cbrn.upkeep", _weather] call FF_main_fnc_ask;
if (!isNil "_upkeep") then {
    if !(_upkeep get "isFilled" && {STATE get "isListed"}) then {call FF_cbrn_fnc_prepareField};
    if ("wind" in _upkeep) then {[WEATHER, "wind", _upkeep get "wind"] call FF_main_fnc_share};
    {[ZONES, _x] call FF_main_fnc_share} forEach (_upkeep get "ended");
};

// An area whose object or marker is gone is harmless already, but still listed.
private _following = STATE get "following";
private _targets = values _following - allMapMarkers;
if (_targets isEqualTypeAll objNull && {!(objNull in _targets)}) exitWith {};
{
    if (isNil {[[_y]] call FF_main_fnc_locateSlots param [0]}) then {_x call FF_main_fnc_share};
} forEach +_following;
