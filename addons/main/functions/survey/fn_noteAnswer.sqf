#include "..\..\script_component.hpp"
/*
 * Files a machine's answer under its sender, on the server.
 *
 * Arguments:
 * 0: Topic <STRING>
 * 1: Answer <HASHMAP>
 * 2: The player's name <STRING>
 *
 * Public: No
 */

if !(_this isEqualTypeParams ["", createHashMap, ""] && {_this select 0 in FF_main_surveys}) exitWith {};
params ["_topic", "_answer", "_name"];

private _row = (FF_main_surveys get _topic select 1) getOrDefault [call FF_main_fnc_sender, [NOBODY, ""]];
if (_row select 1 == "") then {_row set [1, _name]};
_row set [3, _answer];
