#include "..\..\script_component.hpp"
/*
 * Finds the module's crate near a unit, or places one as a kit station. Squads that start apart get one each.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 *
 * Return Value:
 * The crate; objNull where the mission has a kit station of its own <OBJECT>
 *
 * Public: No
 */

#define CRATE "B_supplyCrate_F"
#define SHARED_WITHIN 100
#define MOST_CRATES 16
params ["_unit"];

private _crates = STATE get "crates";
if (_crates isEqualTo [] && {call FF_cbrn_fnc_hasKitStation}) exitWith {objNull};
private _near = _crates findIf {!isNull _x && {_x distance2D _unit < SHARED_WITHIN}};
if (_near >= 0) exitWith {_crates select _near};
if (count _crates >= MOST_CRATES) exitWith {objNull};

// On free ground just ahead. The search ignores height, so on a roof or a deck it is skipped.
private _place = _unit modelToWorldWorld [0, 3, 0];
if (!isNull objectParent _unit || {abs (getPosATL _unit select 2) < 1}) then {
    _place = ([_place, 20, CRATE] call FF_main_fnc_sampleGround) getOrDefault ["spot", _place];
};
private _crate = createVehicle [CRATE, ASLToAGL _place, [], 0, "CAN_COLLIDE"];
_crate setPosASL _place;
_crate allowDamage false;
clearWeaponCargoGlobal _crate;
clearMagazineCargoGlobal _crate;
clearItemCargoGlobal _crate;
clearBackpackCargoGlobal _crate;

[_crate, "kit"] call FF_cbrn_fnc_cbrnAddStation;
_crates pushBack _crate;
_crate
