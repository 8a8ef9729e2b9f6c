#include "..\..\script_component.hpp"
/*
 * Counts the added areas that the session must have.
 *
 * Return Value:
 * Zones and safe areas <NUMBER>
 *
 * Public: No
 */

count (FF_cbrn_shared get "zone") + count (FF_cbrn_shared get "safeArea")
