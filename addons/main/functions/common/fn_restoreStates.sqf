#include "..\..\script_component.hpp"
/*
 * Puts every addon's state back into localNamespace, which is empty after a save is loaded.
 *
 * Public: No
 */

if (!isNil {STATE}) exitWith {};
localNamespace setVariable ["FF_states", FF_main_saved];
{localNamespace setVariable [_x, _y]} forEach FF_main_saved;
