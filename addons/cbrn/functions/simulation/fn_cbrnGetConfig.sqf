#include "..\..\script_component.hpp"
/*
 * Gives the effective settings. It needs no library.
 *
 * Return Value:
 * A copy, by key; a key with no value is absent <HASHMAP>
 *
 * Example:
 * ([] call FF_cbrn_fnc_cbrnGetConfig) get "filterMinutes"
 *
 * Public: Yes
 */

+("cbrn" call FF_main_fnc_getSettings)
