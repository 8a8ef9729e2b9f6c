#include "..\..\script_component.hpp"
/*
 * Turns the atmosphere dialog into requests to the director.
 *
 * Arguments:
 * 0: Values <HASHMAP>
 * 1: The changed ones <HASHMAP>
 *
 * Public: No
 */

#define LONGEST_CUE 86400
params ["_values", "_changes"];

private _mode = _values get "mode";
private _source = (call FFATM_fnc_getOverride) get "source";
private _keys = [[], ["track", "offset"], ["mood", "seconds"], ["seconds"]] select (["auto", "track", "mood", "horde"] find _mode);
// A look at the dialog must not rewind the track, or undo what another curator has done meanwhile.
if (_source != "off" && {(["mode"] + _keys) findIf {_x in _changes} < 0}) exitWith {["STR_FF_Zeus_unchanged"] call FF_zeus_fnc_notify};

private _isOutranked = (_source == "priority" && {_mode in ["mood", "horde"]}) || {_source == "forced" && _mode == "horde"};
// First, so that a host's refusal, which comes at once, is what stays on screen.
[["STR_FF_Zeus_sentToDirector", "STR_FF_Zeus_outranked"] select (_isOutranked && !(_values get "interrupts"))] call FF_zeus_fnc_notify;
// A request that the director is going to refuse must not cost the override in force.
private _seconds = _values get "seconds";
if (_isOutranked && {_values get "interrupts"} && _seconds > 0 && _seconds <= LONGEST_CUE) then {["auto"] call FFATM_fnc_zeusRequest};
([_mode] + (_keys apply {_values get _x})) call FFATM_fnc_zeusRequest;
