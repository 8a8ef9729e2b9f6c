#include "..\..\script_component.hpp"
/*
 * Sorts one frame's share of the scan's units into aware enemies, unaware ones and the rest.
 *
 * Public: No
 */

private _scan = STATE get "scan";
private _left = _scan get "left";
if (_left isEqualTo []) exitWith {call FFATM_fnc_finishScan};
[FFATM_fnc_scanSome] call CBA_fnc_execNextFrame;

private _some = [(_left select [0, UNITS_A_FRAME]) - [objNull]] call FFATM_fnc_activeUnits;
private _strangers = _some - (_scan get "onEnemySides");
private _unflagged = _some select {_x getVariable ["FFATM_isAware", false] isNotEqualTo true};
private _aware = _some - (_unflagged - (_scan get "watching"));

// Profiles are needed to weigh the aware, and to tell which strangers are zombies.
if !([_aware + _strangers] call FFATM_fnc_learnProfiles) exitWith {};
_left deleteRange [0, UNITS_A_FRAME];
private _profiles = STATE get "profiles";
private _zombies = _strangers select {_profiles get TYPE_OF(_x) get "kind" != "unknown"};
private _harmless = _strangers - ([_zombies] call FFATM_fnc_countedZombies);

private _player = _scan get "player";
private _distances = _scan get "distances";
{
    (_distances getOrDefault [TYPE_OF(_x), [], true]) pushBack (_x distance _player);
} forEach (_aware - _harmless);
_scan set ["enemies", (_scan get "enemies") + count (_some - _harmless)];
(_scan get "unflagged") append (_unflagged - _harmless);
