#include "..\..\script_component.hpp"
/*
 * Lets a system tell the journal where something is, each time that the players are listed. Call it in preInit.
 *
 * Arguments:
 * 0: Runs on the server while a journal is open, and returns a [key, value] pair of the news <CODE>
 *
 * Public: No
 */

params ["_observer"];

if (isServer) then {(JOURNAL get "observers") pushBack _observer};
