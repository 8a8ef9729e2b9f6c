#include "..\..\script_component.hpp"
/*
 * Carries out the effects of a tick that the server answered. They are about the unit as it was, and
 * must not undo a refill or a change of gear.
 *
 * Arguments:
 * As for FF_cbrn_fnc_apply
 *
 * Public: No
 */

params ["", "_seconds"];

if (FF_cbrn_unit call FF_cbrn_fnc_observe isEqualTo FF_cbrn_seen) then FF_cbrn_fnc_apply else {_seconds call FF_cbrn_fnc_repeatStep};
