#include "..\..\script_component.hpp"
/*
 * Lists the zones that Zeus can change.
 *
 * Return Value:
 * Zones, as FF_zeus_fnc_readZones gives them <ARRAY>
 *
 * Public: No
 */

private _zones = [] call FF_cbrn_fnc_cbrnGetZones;
// Reading is slow, and needed only where no library has put them in their clean form.
if !(call FF_main_fnc_serverHasLibrary) exitWith {[_zones toArray false] call FF_zeus_fnc_readZones};

{_y set ["id", _x]} forEach _zones;
values _zones
