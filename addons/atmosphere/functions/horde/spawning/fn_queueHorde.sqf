#include "..\..\..\script_hordes.hpp"
/*
 * Puts a request for a horde in the queue. Hordes are spawned one after another, so that each knows how
 * much room the others have left.
 *
 * Arguments:
 * 0: For the extension: target, and pool and count or else scale <HASHMAP>
 * 1: The object that is the target, or objNull <OBJECT>
 * 2: The machine that is told the outcome, or NOBODY <NUMBER>
 * 3: Gets [cause, arguments] if no unit came <CODE>
 * 4: Its arguments <ANY>
 *
 * Public: No
 */

#define LONGEST_QUEUE 20
params ["_order", "_object", "_sender", ["_onFailure", {}], ["_arguments", []]];

private _request = createHashMapFromArray [
    ["order", _order], ["object", _object], ["sender", _sender], ["onFailure", _onFailure], ["arguments", _arguments]
];
if (count (HORDES get "requests") >= LONGEST_QUEUE) exitWith {
    private _cause = format ["%1 hordes are waiting already, which is the limit", LONGEST_QUEUE];
    [_request, _cause] call FFATM_fnc_refuseHorde;
};

// The players may have moved on by the time that its turn comes.
private _radius = SETTINGS get "hordePlayerRadius";
_order set ["nearAtFirst", allPlayers inAreaArray [_order get "target", _radius, _radius] apply {MACHINE_OF(_x)}];
if (HORDES get "requests" pushBack _request == 0) then {call FFATM_fnc_beginSpawning};
