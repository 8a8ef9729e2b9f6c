#include "..\..\script_component.hpp"
/*
 * Warns if a module counts on soul respawn in a mission that lacks its template. No module can start it.
 *
 * Arguments:
 * 0: Module <OBJECT>
 *
 * Public: No
 */

params ["_logic"];

// One message is enough, however many modules there are.
if (call FF_horror_fnc_hasTemplate || {"isTemplateMissed" in STATE}) exitWith {};
STATE set ["isTemplateMissed", true];
[WARN_SETUP, _logic, format [localize "STR_FF_Horror_noTemplate", TEMPLATE]] call FF_main_fnc_warnOfModule;
