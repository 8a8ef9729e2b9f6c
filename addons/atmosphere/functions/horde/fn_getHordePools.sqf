#include "..\..\script_component.hpp"
/*
 * Lists the horde pools, on any machine. It needs no library.
 *
 * Return Value:
 * Names, sorted <ARRAY>
 *
 * Example:
 * call FFATM_fnc_getHordePools
 *
 * Public: Yes
 */

private _names = ([SETTINGS get "hordePools"] call FF_main_fnc_toPairs) apply {_x select 0};
_names sort true;
_names
