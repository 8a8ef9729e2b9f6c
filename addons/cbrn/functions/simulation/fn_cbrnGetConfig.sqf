#include "..\..\script_component.hpp"
/*
 * Gives the effective settings. It needs no library, but only a library finds the areas and mask models
 * that are wrong. They are left out at once where it is local, and otherwise after the next tick.
 *
 * Return Value:
 * A copy, by key; a key with no value is absent <HASHMAP>
 *
 * Example:
 * ([] call FF_cbrn_fnc_cbrnGetConfig) get "filterMinutes"
 *
 * Public: Yes
 */

private _config = createHashMap;
isNil {
    _config = +SETTINGS;
    if (HAS_LIBRARY && {!(STATE get "isListed")}) then {call FF_cbrn_fnc_prepareField};
    {_config set [_x, _config get _x select [0, CBRN_MOST_AREAS]]} forEach ["zones", "safeAreas"];
    if !(STATE get "isListed") exitWith {};
    {
        private _list = _config get _x;
        {_list deleteRange _x} forEachReversed _y;
    } forEach (STATE get "leftOut");
};
_config
