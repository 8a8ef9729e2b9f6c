#include "..\..\script_component.hpp"
/*
 * Lets the player rest: nothing is asked until they have gone too far, the time is up, or anything changes.
 *
 * Arguments:
 * 0: "distance" and "seconds" <HASHMAP>
 * 1: The place that the extension was asked about <HASHMAP>
 *
 * Public: No
 */

params ["_rest", "_place"];

private _state = STATE;
private _facts = _state get "facts";
if (_facts isEqualTo []) exitWith {};

private _unit = _state get "unit";
_state set ["rest", [
    (_place get "now") + (_rest get "seconds"),
    _unit,
    _place get "at",
    _rest get "distance",
    _state get "sensors",
    _place get "senses",
    +[_facts, _unit call FF_cbrn_fnc_readVariables, _place get "senses"]
]];
_state insert [["hasRested", true], ["facts", []]];
