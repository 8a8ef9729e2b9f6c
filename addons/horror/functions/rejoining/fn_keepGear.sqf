#include "..\..\script_component.hpp"
/*
 * Keeps a dead player's loadout and follows what is taken from the body, in case they disconnect. It goes
 * back only to that player. Server only.
 *
 * Arguments:
 * 0: The body's network id <STRING>
 * 1: CBA's extended loadout <ARRAY>
 * 2: The plain loadout that the body had when that was up to date <ARRAY>
 *
 * Public: No
 */

#define SLOTS [[], [], [], [], [], [], "", "", [], []]
if !(_this isEqualTypeArray ["", [], []]) exitWith {};
params ["_id", "_loadout", "_bodyGear"];
if !(_loadout isEqualTypeParams [[]] && {_loadout param [0] isEqualTypeParams SLOTS}) exitWith {};

private _death = STATE get "deaths" get call FF_main_fnc_sender;
if (isNil "_death" || {_death get "id" != _id} || {!(_bodyGear isEqualTypeParams SLOTS)}) exitWith {};

if !("loadout" in _death) then {
    _death insert [["holders", []], ["tidiedWeapons", []], ["owesGear", true]];
    (_death get "body") addEventHandler ["Deleted", {call FF_horror_fnc_onBodyDeleted}];
};
_death insert [["loadout", _loadout], ["bodyGear", _bodyGear]];
[_death] call FF_horror_fnc_followLoot;
