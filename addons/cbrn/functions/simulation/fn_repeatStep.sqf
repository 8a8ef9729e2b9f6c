#include "..\..\script_component.hpp"
/*
 * Has the next tick start from the unit's variables, and cover the time of one that did not count.
 *
 * Arguments:
 * Seconds <NUMBER>
 *
 * Public: No
 */

FF_cbrn_lastTime = FF_cbrn_lastTime - _this;
FF_cbrn_seen = [];
