#include "..\..\script_component.hpp"
/*
 * Lists the added safe areas, on any machine.
 *
 * Return Value:
 * Copies by id, each of which cbrnAddSafeArea takes back <HASHMAP>
 *
 * Example:
 * keys ([] call FF_cbrn_fnc_cbrnGetSafeAreas)
 *
 * Public: Yes
 */

SAFE_AREAS call FF_cbrn_fnc_listAreas
