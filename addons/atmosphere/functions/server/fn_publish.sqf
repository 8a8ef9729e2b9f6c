#include "..\..\script_component.hpp"
/*
 * Sends a new state to every machine, late joiners included.
 *
 * Arguments:
 * 0: State <HASHMAP>
 *
 * Public: No
 */

params ["_state"];

private _old = STATE;
if (["mode", "source"] findIf {_state get _x != _old get _x} >= 0) then {
    private _source = _state get "source";
    private _cause = ["", format [", %1", FFATM_readings get "cause"]] select (_source == "auto" && {_state get "mode" != _old get "mode"} && {_old get "source" == "auto"});
    [format ["Director: %1 (%2%3)", _state get "mode", _source, _cause]] call FF_main_fnc_log;
};
missionNamespace setVariable ["FFATM_state", _state, true];
["FFATM_published", [], "FFATM_published"] call CBA_fnc_globalEventJIP;
