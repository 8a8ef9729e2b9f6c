#include "..\..\script_component.hpp"
/*
 * Makes a form's field for choosing one of the audiences, or everyone.
 *
 * Arguments:
 * 0: The audiences <ARRAY>
 * 1: What the tool was placed on. A player's audience is chosen from the start <OBJECT>
 *
 * Return Value:
 * The field, whose value is an audience's id, or 0 for everyone <ARRAY>
 *
 * Public: No
 */

params ["_audiences", "_object"];

private _choices = [[0, "STR_FF_Zeus_everyone"]] + (_audiences apply {[_x get "id", _x get "name"]});
private _units = [_object] + crew _object;
private _index = _audiences findIf {(_x get "players") arrayIntersect _units isNotEqualTo []};

// The form shows the override of the audience that is heard. An edit of it must not spread to the others.
private _heard = STATE_OF(FFATM) getOrDefault ["diagnostics", createHashMap];
private _source = _heard getOrDefault ["source", "auto"];
if (_index < 0 && _source != "auto" && {_audiences findIf {_x get "source" != _source} >= 0}) then {
    _index = _audiences findIf {_x get "id" == _heard get "audience"};
};
(_choices select (_index + 1)) params ["_chosen"];
["audience", ["STR_FF_Zeus_audience", "STR_FF_Zeus_audienceTip"], "choice", _chosen, _choices]
