#include "..\..\script_component.hpp"
/*
 * Runs code, unscheduled, after values of a topic have changed: on the server for each change as it is
 * made, and on other machines once for each message. Call it in preInit.
 *
 * Arguments:
 * 0: Topic <STRING>
 * 1: Gets an array of [key, new, old], with nil for no value <CODE>
 *
 * Public: No
 */

params ["_name", "_code"];

(STATE get "topics" get _name get "listeners") pushBack _code;
