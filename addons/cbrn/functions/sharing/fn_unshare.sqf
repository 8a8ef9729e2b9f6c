#include "..\..\script_component.hpp"
/*
 * Removes something from every machine.
 *
 * Arguments:
 * 0: Kind <STRING>
 * 1: Id <STRING or NUMBER>
 *
 * Return Value:
 * It was there <BOOL>
 *
 * Public: No
 */

params ["_kind", "_id"];

private _key = toLower format ["%1", _id];
if !(_kind call FF_cbrn_fnc_mayShare && {_key in (FF_cbrn_shared get _kind)}) exitWith {false};
[_kind, _key] call FF_cbrn_fnc_share;
true
