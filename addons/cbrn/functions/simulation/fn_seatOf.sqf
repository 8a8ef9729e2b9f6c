#include "..\..\script_component.hpp"
/*
 * Says what kind of seat a unit has. The game's only sign of an open cabin is how it muffles sound.
 *
 * Arguments:
 * Unit <OBJECT>
 *
 * Return Value:
 * "none", "open" or "enclosed" <STRING>
 *
 * Public: No
 */

private _unit = _this;
private _vehicle = objectParent _unit;
if (isNull _vehicle) exitWith {"none"};

private _canFireOwnWeapon = {
    params ["_occupant", "", "_cargoIndex", "", "_isPersonTurret"];
    _occupant == _unit && _cargoIndex >= 0 && _isPersonTurret
};
private _isOpen = isTurnedOut _unit
    || {_vehicle isKindOf "StaticWeapon"}
    || {_vehicle isKindOf "ParachuteBase"}
    || {"open" in toLower getText (configOf _vehicle >> "attenuationEffectType")}
    || {fullCrew _vehicle findIf {_x call _canFireOwnWeapon} >= 0};
["enclosed", "open"] select _isOpen
