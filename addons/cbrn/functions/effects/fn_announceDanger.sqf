#include "..\..\script_component.hpp"
/*
 * Tells the mission of the player's danger, unless it knows.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 * 1: Danger <NUMBER>
 *
 * Public: No
 */

params ["_unit", "_new"];

private _old = FF_cbrn_announcedDanger;
if (_new == _old) exitWith {};
FF_cbrn_announcedDanger = _new;
if (0 in [_new, _old]) then {[["CBRN: the player is in gas", "CBRN: the player is out of the gas"] select (_new == 0)] call FF_main_fnc_log};
["FF_cbrn_dangerChanged", "onDangerChanged", [_unit, _new, _old]] call FF_cbrn_fnc_announce;
