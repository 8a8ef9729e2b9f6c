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
    FF_cbrn_isMuted = !FF_cbrn_isMuted;
    hintSilent ([localize "STR_FF_Cbrn_beepsOn", localize "STR_FF_Cbrn_beepsOff"] select FF_cbrn_isMuted);
};
if (_this == "decontaminate") exitWith {
    if ([player] call FF_cbrn_fnc_cbrnDecontaminate) then {hintSilent (_this call FF_cbrn_fnc_nameAction select 2)};
};

private _items = if (_this == "replaceFilter") then {keys uniqueUnitItems player} else {[]};
[player, _this, _items, {
    params ["_outcome", "_action"];
    private _protection = _outcome get "protection";
    hintSilent (switch (true) do {
        case ("hindrance" in _outcome): {(_outcome get "hindrance") call FF_cbrn_fnc_nameHindrance};
        case (_action == "inspect"): {[_protection get "mode", ceil (_protection get "minutes")] call FF_cbrn_fnc_nameSupply};
        default {_action call FF_cbrn_fnc_nameAction select 2};
    });
}, _this] call FF_cbrn_fnc_handleGear;
