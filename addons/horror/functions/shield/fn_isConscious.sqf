#include "..\..\script_component.hpp"
/*
 * Says whether a unit is alive, and neither down in the game's revive nor unconscious under ACE.
 *
 * Arguments:
 * Unit <OBJECT>
 *
 * Return Value:
 * It is <BOOL>
 *
 * Public: No
 */

alive _this
&& {lifeState _this != "INCAPACITATED"}
&& {_this getVariable ["ACE_isUnconscious", false] isNotEqualTo true}
