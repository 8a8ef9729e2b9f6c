#include "..\..\script_component.hpp"
/*
 * Sets CBRN up, once the mission has asked for it.
 *
 * Public: No
 */

if (!hasInterface) exitWith {};
FF_cbrn_isInstalled = true;

addMissionEventHandler ["EntityKilled", {
    params ["_unit"];
    if (_unit in [player, FF_cbrn_unit]) then {
        // The next life gets a copy of the body's variables.
        _unit setVariable ["FF_horror_cbrnExposure", 0];
        if (_unit == FF_cbrn_unit) then {call FF_cbrn_fnc_release};
    };
}];
// A pack that is picked up is another one, whatever became of the last.
["FF_cbrn_take", "Take", {FF_cbrn_lostPacks deleteAt toLower (_this select 2)}] call CBA_fnc_addBISPlayerEventHandler;

if (FF_cbrn_hasAceMenu) then {
    {
        private _condition = {
            params ["", "_player", "_action"];
            _action in FF_cbrn_offers
            && _player == FF_cbrn_unit
            && {[_player, _player, ["isNotInside", "isNotSitting", "isNotSwimming"]] call ace_common_fnc_canInteractWith}
        };
        (_x call FF_cbrn_fnc_nameAction) params ["_id", "_label"];
        private _action = [_id, _label, "", {(_this select 2) call FF_cbrn_fnc_useAction}, _condition, {}, _x] call ace_interact_menu_fnc_createAction;
        ["CAManBase", 1, ["ACE_SelfActions", "ACE_Equipment"], _action, true] call ace_interact_menu_fnc_addActionToClass;
    } forEach ["replaceFilter", "connect", "disconnect", "inspect", "toggleBeeps"];
};
if (FF_cbrn_isWanted) then {call FF_cbrn_fnc_schedule};
