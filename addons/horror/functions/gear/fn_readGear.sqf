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
        private _owners = call FF_horror_fnc_listGear select {_holder in (_x get "holders")};
        {_x get "tidiedWeapons" append weaponsItemsCargo _holder} forEach _owners;
    }];
} forEach (getCorpseWeaponholders (_state get "body") - _holders - [objNull]);

private _dropped = +(_state get "tidiedWeapons");
{_dropped append weaponsItemsCargo _x} forEach (_holders - [objNull]);

// An empty slot gets back the weapon that fell from it.
([_state get "body"] call CBA_fnc_getLoadout) params ["_gear"];
(_state get "loadout") params ["_saved"];
{
    (_saved select _x) params [["_class", ""]];
    private _index = _dropped findIf {_x param [0] isEqualTo _class};
    if (_index >= 0 && {_gear select _x isEqualTo []}) then {_gear set [_x, _dropped select _index]};
} forEach WEAPON_SLOTS;
_gear
