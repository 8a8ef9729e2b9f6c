#include "..\..\script_component.hpp"
/*
 * The one way out of a sequence. It leaves nothing of it behind but the state.
 *
 * Arguments:
 * 0: The player is back, and has not just died again in the early unit (default: true) <BOOL>
 *
 * Public: No
 */

params [["_isBack", true]];

private _state = SOUL;
_state insert [["ready", true], ["phase", "done"]];
STATE set ["isRunning", false];
FF_horror_soulRunning = false;
{[NOTES get _x] call CBA_fnc_removePerFrameHandler} forEach ["frames", "watchdog"];
[STATE get "channel"] call FF_main_fnc_raiseEpoch;
call FF_horror_fnc_stopTask;
call FF_horror_fnc_closeView;
[false] call FF_horror_fnc_parkUnit;
if (_isBack) then {[false] call FF_horror_fnc_setVoice};
[_isBack] call FF_horror_fnc_announcePhase;
["FF_horror_soulEnded", [_state get "body", _state]] call CBA_fnc_localEvent;
