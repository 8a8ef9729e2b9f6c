#include "..\..\script_component.hpp"
/*
 * Says whether the running code was asked for by a curator or by a script on the server, and logs a
 * refusal. Server only.
 *
 * Arguments:
 * 0: What is asked for <STRING>
 *
 * Return Value:
 * Is allowed <BOOL>
 *
 * Public: No
 */

params ["_subject"];

private _sender = call FF_main_fnc_sender;
if (_sender == SERVER_ID || {[[_sender] call FF_main_fnc_playerOf] call FF_main_fnc_isCurator}) exitWith {true};
[format ["%1: refused, since machine %2 is not a curator", _subject, _sender]] call FF_main_fnc_warn;
false
