#include "..\..\script_component.hpp"
/*
 * Says where a zone's centre is now.
 *
 * Arguments:
 * 0: Position ASL, object or marker name <ARRAY, OBJECT, STRING>
 *
 * Return Value:
 * Position ASL, or [] once its object or marker is gone <ARRAY>
 *
 * Public: No
 */

params ["_anchor"];

if (_anchor isEqualType []) exitWith {_anchor vectorAdd [0, 0, 0]};
([[_anchor]] call FF_main_fnc_locateSlots) param [0, []]
