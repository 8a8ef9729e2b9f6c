#include "..\..\script_component.hpp"
/*
 * Runs a public getter, whose answer may come at once or after a round trip.
 *
 * Arguments:
 * 0: The getter's name <STRING>
 * 1: Sends the request; gets [subject, the code that takes the answer] <CODE>
 * 2: Subject <ANY>
 * 3: The last known answer in an array, which is empty if there is none <ARRAY>
 * 4: The caller's callback, or {} <CODE>
 *
 * Return Value:
 * The answer where the library is local, and otherwise the last known one <ANY>
 *
 * Public: No
 */

params ["_ff_name", "_ff_ask", "_ff_subject", "_ff_answer", "_ff_callback"];

isNil {
    if (call FF_main_fnc_libraryState != "relayed") exitWith {
        [_ff_subject, {
            _ff_answer set [0, _this];
            call _ff_callback;
        }] call _ff_ask;
    };
    if (_ff_callback isNotEqualTo {}) exitWith {[_ff_subject, _ff_callback] call _ff_ask};
    if (_ff_answer isEqualTo []) then {
        private _text = "this machine is relayed, so it needs a callback for anything but the player";
        [WARN_REFUSED, _ff_name, _text] call FF_main_fnc_warn;
    };
};
_ff_answer param [0]
