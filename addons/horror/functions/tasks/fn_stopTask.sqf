#include "..\..\script_component.hpp"
/*
 * Ends the task that is under way, and forgets its findings.
 *
 * Public: No
 */

FF_horror_run deleteAt "findings";
if !("job" in FF_horror_run) exitWith {};
private _job = FF_horror_run deleteAt "job";
_job set ["isStopped", true];
terminate (_job get "script");
