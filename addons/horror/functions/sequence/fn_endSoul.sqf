#include "..\..\script_component.hpp"
/*
 * The one way out of a sequence. It leaves nothing of it behind but the state.
 *
 * Arguments:
 * 0: State <HASHMAP>
 *
 * Public: No
 */

params ["_state"];

_state set ["ready", true];
_state set ["phase", "done"];
FF_horror_soulRunning = false;
{[FF_horror_run get _x] call CBA_fnc_removePerFrameHandler} forEach ["frames", "watchdog"];
[FF_horror_channel] call FF_main_fnc_raiseEpoch;
if (!isNull (_state get "earlyUnit")) then {[_state get "earlyUnit", false] call FF_horror_fnc_parkUnit};
call FF_horror_fnc_stopTask;
call FF_horror_fnc_closeScene;
[_state] call FF_horror_fnc_announcePhase;
["FF_horror_soulEnded", [_state get "body", _state]] call CBA_fnc_localEvent;
