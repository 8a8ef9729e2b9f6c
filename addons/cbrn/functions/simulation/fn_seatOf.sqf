#include "..\..\script_component.hpp"
/*
 * Says what kind of seat a unit has. The game's only sign of an open cabin is how it muffles sound.
 *
 * Arguments:
 * A unit in a vehicle <OBJECT>
 *
 * Return Value:
 * "open" or "enclosed" <STRING>
 *
 * Public: No
 */

private _vehicle = objectParent _this;
private _isOpen = isTurnedOut _this
    || {_vehicle isKindOf "StaticWeapon"}
    || {_vehicle isKindOf "ParachuteBase"}
    || {"open" in toLower getText (configOf _vehicle >> "attenuationEffectType")}
    // A passenger who can fire their own weapon.
    || {fullCrew _vehicle findIf {_x select 0 == _this && {_x select 2 >= 0} && {_x select 4}} >= 0};
["enclosed", "open"] select _isOpen
