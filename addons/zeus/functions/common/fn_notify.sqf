#include "..\..\script_component.hpp"
/*
 * Shows a message in Zeus, or in the chat once Zeus is closed.
 *
 * Arguments:
 * 0: Stringtable key <STRING>
 * 1: Its arguments, from here on <ANY>
 *
 * Public: No
 */

private _text = format ([localize (_this select 0)] + (_this select [1]));
if (isNull ZEUS_DISPLAY) exitWith {systemChat ("FF Horror: " + _text)};
[objNull, _text] call BIS_fnc_showCuratorFeedbackMessage;
