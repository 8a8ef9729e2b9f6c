#include "..\..\script_component.hpp"
/*
 * Lets clients call a function on the server, through FF_main_fnc_toServer. The function must check its
 * own arguments, and take the sender from FF_main_fnc_sender. Call it in preInit.
 *
 * Arguments:
 * 0: Function name <STRING>
 * 1: Calls a second that one client may make. A large call counts as several <NUMBER>
 * 2: Calls that one client may make in a burst <NUMBER>
 * 3: The most characters that the arguments may take as text <NUMBER>
 * 4: Gets [arguments, cause] for a call that is over a limit <CODE>
 *
 * Public: No
 */

params ["_function", "_rate", "_burst", "_size", ["_onRefused", {}]];

(STATE get "served") set [_function, [_rate, _burst, _size, _onRefused]];
