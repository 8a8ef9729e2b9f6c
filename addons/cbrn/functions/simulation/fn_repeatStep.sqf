#include "..\..\script_component.hpp"
/*
 * Has the next step start afresh, and cover the time of one that did not count.
 *
 * Arguments:
 * The body of its request <HASHMAP>
 *
 * Public: No
 */

STATE set ["lastTime", (STATE get "lastTime") - (_this get "seconds")];
call FF_cbrn_fnc_wake;
