#include "..\..\script_component.hpp"
/*
 * Asks the library what cloud a round makes. Server only.
 *
 * Arguments:
 * 0: A class in gasAmmo, or an encoded zone without position <ANY>
 * 1: Position ASL <ARRAY>
 *
 * Return Value:
 * The zone; nil, with a warning, if there is none <HASHMAP>
 *
 * Public: No
 */

params ["_load", "_position"];

if (!HAS_LIBRARY) exitWith {
    [WARN_SETUP, "gasAmmo", "munitions make no clouds, since the server has no library"] call FF_main_fnc_warn;
    nil
};
[STATE get "channel", "cbrn.burst", ["load", "at"] createHashMapFromArray [_load, _position]] call FF_main_fnc_ask
