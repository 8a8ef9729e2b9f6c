#include "..\..\script_component.hpp"
/*
 * Ends the task that is under way, and forgets its findings.
 *
 * Public: No
 */

NOTES deleteAt "findings";
if !("job" in NOTES) exitWith {};
private _job = NOTES deleteAt "job";
_job set ["isStopped", true];
terminate (_job get "script");
