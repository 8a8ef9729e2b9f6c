#include "..\..\script_component.hpp"
/*
 * Notes what the current task has found.
 *
 * Arguments:
 * 0: Key, or none if it found nothing <STRING>
 * 1: Value <ANY>
 *
 * Public: No
 */

private _findings = createHashMapFromArray [["id", FF_horror_run get "task"]];
if (_this isNotEqualTo []) then {_findings set _this};
FF_horror_run set ["findings", _findings];
