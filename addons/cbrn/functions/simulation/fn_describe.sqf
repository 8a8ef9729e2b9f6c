#include "..\..\script_component.hpp"
/*
 * Describes a unit as the extension reads it.
 *
 * Arguments:
 * Unit <OBJECT>
 *
 * Return Value:
 * Gear, mirrored state and cover <HASHMAP>
 *
 * Public: No
 */

if (_this == player) then {_this call FF_cbrn_fnc_trackPack};
(_this call FF_cbrn_fnc_observe) params ["_exposure", "_stress", "_filters", "", "_air", "", "_backpack", "_goggles", "_uniform", "_assigned", "_takesDamage", "_seat", "_zeus"];

if !(_filters isEqualType FF_cbrn_noFilters) then {
    private _pairs = [_filters] call FF_main_fnc_toPairs;
    if (_pairs isNotEqualTo _filters) then {
        [WARN_BAD_VALUE, "FF_horror_cbrnMaskMinutes", format ["expected minutes by mask class, as a HashMap or pairs, got %1", _filters]] call FF_main_fnc_warn;
    };
    _filters = createHashMapFromArray _pairs;
    _this setVariable ["FF_horror_cbrnMaskMinutes", _filters];
};

private _cover = ["isVirtual", "isInvulnerable"] createHashMapFromArray [_this isKindOf "VirtualMan_F", !_takesDamage];
_cover insert ([["seat", _seat], ["zeus", _zeus]] select {_x select 1 != ""});
private _description = createHashMapFromArray [
    ["goggles", _goggles],
    ["uniform", _uniform],
    ["backpack", _backpack],
    ["assigned", _assigned],
    ["filters", _filters],
    ["isConnected", _this call FF_cbrn_fnc_isConnected],
    ["exposure", _exposure],
    ["stress", _stress],
    ["cover", _cover]
];
if (_air isNotEqualTo NEVER_USED) then {_description set ["air", _air]};

// The extension would refuse every tick, and the gas would do no harm.
{
    _x params ["_key", "_holder", "_variable"];
    private _value = _description getOrDefault [_key, 0];
    if (typeName _value == "SCALAR") then {continue};
    [WARN_BAD_VALUE, "", format ["%1: expected a number, got %2", _variable, _value]] call FF_main_fnc_warn;
    _holder setVariable [_variable, 0];
    _description set [_key, 0];
} forEach [
    ["exposure", _this, "FF_horror_cbrnExposure"],
    ["stress", _this, "FF_horror_cbrnBreathStress"],
    ["air", backpackContainer _this, "FF_horror_cbrnMinutes"]
];
_description
