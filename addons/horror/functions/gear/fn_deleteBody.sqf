#include "..\..\script_component.hpp"
/*
 * Deletes a body with the weapons that it dropped.
 *
 * Arguments:
 * 0: Body <OBJECT>
 * 1: The holders of weapons that it is known to have dropped, which can outlast it <ARRAY>
 *
 * Public: No
 */

params ["_body", ["_holders", []]];

{deleteVehicle _x} forEach _holders;
if (isNull _body) exitWith {};
{deleteVehicle _x} forEach getCorpseWeaponholders _body;
if (isNull objectParent _body) then {deleteVehicle _body} else {objectParent _body deleteVehicleCrew _body};
