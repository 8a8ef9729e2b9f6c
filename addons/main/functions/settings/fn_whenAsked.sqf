#include "..\..\script_component.hpp"
/*
 * Runs code once, when the mission asks for a system on this machine and CBA's settings are final.
 * Call it in preInit.
 *
 * Arguments:
 * 0: Section name <STRING>
 * 1: Code <CODE>
 *
 * Public: No
 */

params ["_name", "_code"];

(STATE get "sections" get _name get "starters") pushBack _code;
