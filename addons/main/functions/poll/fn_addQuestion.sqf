#include "..\..\script_component.hpp"
/*
 * Adds a question that a poll can put to every machine. Call it in preInit.
 *
 * Arguments:
 * 0: Name <STRING>
 * 1: Returns this machine's answer as a HashMap <CODE>
 * 2: Only curators may ask <BOOL>
 *
 * Public: No
 */

params ["_name", "_answer", ["_isForCurators", false]];

(STATE get "questions") set [_name, [_answer, _isForCurators]];
