#include "..\..\script_component.hpp"
/*
 * Makes the one cloud of a round that FF_cbrn_fnc_noteRound has noted. Server only.
 *
 * Arguments:
 * 0: The machine's own number for the round <NUMBER>
 * 1: Position ASL; [] for a round that makes no cloud <ARRAY>
 *
 * Public: No
 */

if !(_this isEqualTypeArray [0, []]) exitWith {};
params ["_number", "_position"];

private _round = (STATE get "rounds" getOrDefault [call FF_main_fnc_sender, createHashMap]) deleteAt _number;
if (isNil "_round" || {!(_position isEqualTypeArray [0, 0, 0])}) exitWith {};
_round params ["_ammo", "_origin", "_range"];

if (_position findIf {!finite _x} >= 0 || {_origin vectorDistance _position > _range}) exitWith {
    ["gasAmmo", format ["a round makes no cloud, since it landed over %1 m from its shooter", _range]]
        call FF_main_fnc_refuse;
};
[_ammo, _position] call FF_cbrn_fnc_addCloud;
