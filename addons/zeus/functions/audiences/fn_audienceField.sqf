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
(_choices select (_index + 1)) params ["_chosen"];
["audience", ["STR_FF_Zeus_audience", "STR_FF_Zeus_audienceTip"], "choice", _chosen, _choices]
