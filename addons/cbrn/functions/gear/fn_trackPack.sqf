#include "..\..\script_component.hpp"
/*
 * Follows the player's pack from one container to the next. An arsenal or a respawn makes a new
 * container with no variables, which then gets the minutes and the connection of the last of its class.
 *
 * Public: No
 */

private _state = STATE;
(_state get "pack") params ["_old", "_wearer"];
private _last = _state get "description";
private _oldClass = toLower (_last get "backpack");
private _pack = backpackContainer player;
private _class = toLower backpack player;
_state set ["pack", [_pack, player]];
if (_pack isEqualTo _old && _class == _oldClass) exitWith {};

// A pack that still exists takes its minutes along. Those of one that is gone are remembered.
private _minutes = _last get "variables" get "air";
private _isUsed = _minutes isNotEqualTo CBRN_NEVER_USED;
if (isNull _old || !alive _wearer) then {
    if (_isUsed || _last get "isConnected") then {
        (_state get "lostPacks") set [_oldClass, [_minutes, _last get "isConnected"]];
    };
} else {
    if (_isUsed) then {_old setVariable ["FF_horror_cbrnMinutes", _old getVariable "FF_horror_cbrnMinutes", true]};
};

// The next reply then differs from what is shown, and moves the hose to the new container.
(_state get "display") set ["isStale", true];

if !(_class in (_state get "lostPacks")) exitWith {};
(_state get "lostPacks" deleteAt _class) params ["_keptMinutes", "_wasConnected"];
if (!isNil {_pack getVariable "FF_horror_cbrnMinutes"}) exitWith {};
if (_keptMinutes isNotEqualTo CBRN_NEVER_USED) then {_pack setVariable ["FF_horror_cbrnMinutes", _keptMinutes, true]};
if (_wasConnected) then {[player, true] call FF_cbrn_fnc_setConnected};
