#include "..\..\script_component.hpp"
/*
 * Marks every added area as unsent, after the session was lost.
 *
 * Public: No
 */

if (FF_cbrn_batchesUnderWay > 0) exitWith {};
{
    FF_cbrn_unsent set [_x select [0, 2], _x select [0, 3]];
} forEach (values (FF_cbrn_shared get "zone") + values (FF_cbrn_shared get "safeArea"));
