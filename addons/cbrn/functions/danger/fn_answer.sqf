#include "..\..\script_component.hpp"
/*
 * Runs a public getter, whose answer may come at once or after a round trip.
 *
 * Arguments:
 * 0: The getter's name <STRING>
 * 1: Sends the request; gets the code that takes the answer <CODE>
 * 2: The last known answer, if there is one <ANY>
 * 3: The caller's callback, if there is one <CODE>
 *
 * Return Value:
 * The answer where the library is local, and otherwise the last known one <ANY>
 *
 * Public: No
 */

#pragma hemtt ignore_variables ["_ff_answer", "_ff_callback"]
params ["_ff_name", "_ff_ask", "_ff_answer", "_ff_callback"];

isNil {
    if (call FF_main_fnc_libraryState != "relayed") exitWith {
        {
            _ff_answer = _this;
            if (!isNil "_ff_callback") then {_this call _ff_callback};
        } call _ff_ask;
    };
    if (!isNil "_ff_callback") exitWith {_ff_callback call _ff_ask};
    if (isNil "_ff_answer") then {
        [_ff_name + ": this machine is relayed, so it needs a callback for anything but the player"] call FF_main_fnc_warn;
    };
};
if (!isNil "_ff_answer") then {_ff_answer}
