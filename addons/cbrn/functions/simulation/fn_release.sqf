#include "..\..\script_component.hpp"
/*
 * Lets go of the simulated unit: on death, on stop, and when the player becomes another unit.
 *
 * Public: No
 */

private _unit = FF_cbrn_unit;
if (isNull _unit && FF_cbrn_seen isEqualTo []) exitWith {};

[FF_cbrn_channel] call FF_main_fnc_raiseEpoch;
call FF_cbrn_fnc_clearEffects;
[] call FF_cbrn_fnc_offer;
["", []] call FF_cbrn_fnc_showHose;
_unit call FF_cbrn_fnc_publish;
_unit setVariable ["FF_horror_cbrnDanger", 0];
_unit setVariable ["FF_horror_cbrnBreathStress", 0];
FF_cbrn_danger = [0, 0, false];
FF_cbrn_unit = objNull;
FF_cbrn_routine = [];
[_unit, 0] call FF_cbrn_fnc_announceDanger;
