#include "..\..\script_component.hpp"
/*
 * Asks the extension for the danger at a place. If it cannot say, the answer is 0.
 *
 * Arguments:
 * 0: [unit, position ASL] <ARRAY>
 * 1: Gets the danger <CODE>
 * 2: How often to try again, should the session lack its areas <NUMBER>
 *
 * Public: No
 */

params ["_place", "_callback", ["_tries", 3]];

"cbrn" call FF_main_fnc_getSettings;
private _body = [_place select 1, _place call FF_cbrn_fnc_sense];
call FF_cbrn_fnc_sendAreas;
[FF_cbrn_channel, "cbrn.danger", _body, {
    params ["_danger", "_arguments"];
    _arguments params ["_place", "_callback", "_tries"];
    if (!isNil "_danger") exitWith {_danger call _callback};
    if (_tries == 0) exitWith {0 call _callback};
    call FF_cbrn_fnc_resendAreas;
    [_place, _callback, _tries - 1] call FF_cbrn_fnc_askDanger;
}, [_place, _callback, _tries], {0 call (_this select 1 select 1)}, true] call FF_main_fnc_request;
