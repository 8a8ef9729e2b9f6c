#include "..\..\script_component.hpp"
/*
 * Writes one line to the RPT. A line break in users' text cannot start another.
 *
 * Arguments:
 * 0: Text <STRING>
 *
 * Public: No
 */

params ["_text"];

diag_log text ("[FF Horror] " + (_text splitString endl joinString " "));
