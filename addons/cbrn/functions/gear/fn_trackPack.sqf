#include "..\..\script_component.hpp"
/*
 * Follows the player's pack from one container to the next. An arsenal or a respawn makes a new
 * container with no variables, which then gets the minutes and the connection of the last of its class.
 *
 * Arguments:
 * The player <OBJECT>
 *
 * Public: No
 */

FF_cbrn_pack params ["_old", "_oldClass", "_minutes", "_wasConnected", "_wearer"];
private _pack = backpackContainer _this;
private _class = toLower backpack _this;

if (_pack isNotEqualTo _old || _class != _oldClass) then {
    if (isNull _old || !alive _wearer) then {
        if (_minutes isNotEqualTo NEVER_USED || _wasConnected) then {FF_cbrn_lostPacks set [_oldClass, [_minutes, _wasConnected]]};
    } else {
        if (_minutes isNotEqualTo NEVER_USED) then {_old setVariable ["FF_horror_cbrnMinutes", _old getVariable "FF_horror_cbrnMinutes", true]};
    };

    if !(_class in FF_cbrn_lostPacks) exitWith {};
    (FF_cbrn_lostPacks deleteAt _class) params ["_keptMinutes", "_keptConnection"];
    if (!isNil {_pack getVariable "FF_horror_cbrnMinutes"}) exitWith {};
    if (_keptMinutes isNotEqualTo NEVER_USED) then {_pack setVariable ["FF_horror_cbrnMinutes", _keptMinutes, true]};
    if (_keptConnection) then {[_this, true, _pack] call FF_cbrn_fnc_setConnected};
};
FF_cbrn_pack = [_pack, _class, _pack getVariable ["FF_horror_cbrnMinutes", NEVER_USED], _this call FF_cbrn_fnc_isConnected, _this];
