#include "..\..\script_component.hpp"
/*
 * Lists the added zones, on any machine. Those of the settings are in cbrnGetConfig.
 *
 * Return Value:
 * Copies by id, each of which cbrnAddZone takes back <HASHMAP>
 *
 * Example:
 * {systemChat str [_x, _y get "radius"]} forEach ([] call FF_cbrn_fnc_cbrnGetZones)
 *
 * Public: Yes
 */

ZONES call FF_cbrn_fnc_listAreas
