#include "..\..\script_component.hpp"
/*
 * Spawns code that may fail or hang, and ends it after callbackTimeout.
 *
 * Arguments:
 * 0: Its name, for the warning <STRING>
 * 1: Code <CODE>
 * 2: Its arguments <ARRAY>
 * 3: Gets [[result], context], or [[], context] if it failed; not called once it is stopped <CODE>
 * 4: Context <ANY>
 *
 * Return Value:
 * The job: set its "isStopped" and terminate its "script" to stop it <HASHMAP>
 *
 * Public: No
 */

params ["_name", "_code", "_arguments", ["_onEnd", {}], ["_context", []]];

private _job = createHashMapFromArray [["result", []], ["isStopped", false]];
_job set ["script", [_job, _code, _arguments] spawn {
    params ["_ff_job", "_ff_code", "_ff_arguments"];
    _ff_job set ["result", [_ff_arguments call _ff_code]];
}];

private _timeout = SETTINGS get "callbackTimeout";
private _conclude = {
    params ["_job", "_name", "_timeout", "_onEnd", "_context"];
    if (_job get "isStopped") exitWith {};
    if (_job get "result" isEqualTo []) then {
        private _fault = [format ["took over %1 s", _timeout], "failed"] select scriptDone (_job get "script");
        terminate (_job get "script");
        [WARN_CALLBACK, "soul", format ["%1 %2, and was skipped", _name, _fault]] call FF_main_fnc_warn;
    };
    [_job get "result", _context] call _onEnd;
};
private _wait = [_job, _name, _timeout, _onEnd, _context];
[{scriptDone (param [0] get "script")}, _conclude, _wait, _timeout, _conclude] call CBA_fnc_waitUntilAndExecute;
_job
