#include "..\..\script_component.hpp"
/*
 * Does what the player chose from a menu, and tells them how it went.
 *
 * Arguments:
 * Action <STRING>
 *
 * Public: No
 */

if (_this == "toggleBeeps") exitWith {
    STATE set ["isMuted", !(STATE get "isMuted")];
    hintSilent ([localize "STR_FF_Cbrn_beepsOn", localize "STR_FF_Cbrn_beepsOff"] select (STATE get "isMuted"));
};
if (_this == "takeKit") exitWith {
    if ([player] call FF_cbrn_fnc_cbrnEquip) then {hintSilent localize "STR_FF_Cbrn_done_takeKit"};
};
if (_this == "decontaminate") exitWith {
    if ([player] call FF_cbrn_fnc_cbrnDecontaminate) then {hintSilent localize "STR_FF_Cbrn_done_decontaminate"};
};

private _items = if (_this == "replaceFilter") then {keys uniqueUnitItems player} else {[]};
[player, _this, _items, {
    params ["_outcome", "_action"];
    (_action call FF_cbrn_fnc_nameAction) params ["", "", "_done"];
    private _protection = _outcome get "protection";
    hintSilent (switch (true) do {
        case ("hindrance" in _outcome): {(_outcome get "hindrance") call FF_cbrn_fnc_nameHindrance};
        case (_action != "inspect"): {_done};
        default {[_protection get "mode", ceil (_protection get "minutes")] call FF_cbrn_fnc_nameSupply};
    });
}, _this] call FF_cbrn_fnc_handleGear;
