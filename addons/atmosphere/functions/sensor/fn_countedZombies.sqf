#include "..\..\script_component.hpp"
/*
 * Says which zombies count as enemies though they are on no enemy side, and warns once of any that does not.
 *
 * Arguments:
 * 0: Known zombies, none of them on the player's side <ARRAY>
 *
 * Return Value:
 * Those that count <ARRAY>
 *
 * Public: No
 */

params ["_zombies"];

if (_zombies isEqualTo [] || {SETTINGS get "zombiesOnAnySide"}) exitWith {_zombies};

// One with no group has no side to go by.
private _ignored = _zombies select {!isNull group _x};
if (_ignored isNotEqualTo [] && {!("hasIgnoredZombie" in STATE)}) then {
    STATE set ["hasIgnoredZombie", true];
    _ignored params ["_zombie"];
    private _text = format [localize "STR_FF_Atmosphere_ignoredZombie", typeOf _zombie, side group _zombie];
    [WARN_SETUP, "FFATM_config.zombiesOnAnySide", _text] call FF_main_fnc_warn;
};
_zombies - _ignored
