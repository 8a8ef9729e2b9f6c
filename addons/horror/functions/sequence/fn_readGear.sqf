#include "..\..\script_component.hpp"
/*
 * Gives the gear that the body has now, with the weapons that it dropped and nobody has taken.
 *
 * Arguments:
 * 0: State <HASHMAP>
 *
 * Return Value:
 * A plain loadout <ARRAY>
 *
 * Public: No
 */

#define WEAPON_SLOTS [0, 1, 2]

params ["_state"];

private _holders = _state get "holders";
{
    _holders pushBack _x;
    // An emptied holder vanishes, and so does one that is tidied away. Only the latter still has its weapon.
    _x addEventHandler ["Deleted", {
        params ["_holder"];
        if (_holder in (FF_horror_soulState get "holders")) then {FF_horror_soulState get "tidiedWeapons" append weaponsItemsCargo _holder};
    }];
} forEach (getCorpseWeaponholders (_state get "body") select {!isNull _x && {!(_x in _holders)}});

private _dropped = +(_state get "tidiedWeapons");
{_dropped append weaponsItemsCargo _x} forEach (_holders select {!isNull _x});

private _gear = [_state get "body"] call CBA_fnc_getLoadout select 0;
{
    private _class = _state get "loadout" select 0 select _x param [0, ""];
    private _index = _dropped findIf {_x select 0 == _class};
    if (_index >= 0 && {_gear select _x isEqualTo []}) then {_gear set [_x, _dropped select _index]};
} forEach WEAPON_SLOTS;
_gear
