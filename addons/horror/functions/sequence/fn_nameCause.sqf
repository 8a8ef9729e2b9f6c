#include "..\..\script_component.hpp"
/*
 * Words what a player died of, for the server's record.
 *
 * Arguments:
 * 0: The body <OBJECT>
 * 1: The killer, or objNull <OBJECT>
 *
 * Return Value:
 * A player's name, a class, "gas", ACE's cause or "unknown" <STRING>
 *
 * Public: No
 */

#define LONGEST 80
params ["_body", "_killer"];

private _exposure = _body getVariable ["FF_horror_cbrnExposure", 0];
if !(_exposure isEqualType 0) then {_exposure = 0};
private _cause = switch (true) do {
    case (_killer != _body && {isPlayer _killer} && {alive _killer}): {name _killer};
    case (_killer != _body && {!isNull _killer}): {typeOf _killer};
    case (_exposure > 0): {"gas"};
    default {format ["%1", _body getVariable ["ace_medical_causeOfDeath", "unknown"]]};
};
toString (toArray _cause select [0, LONGEST])
