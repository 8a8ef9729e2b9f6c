#include "..\..\script_component.hpp"
/*
 * Files a machine's answer under its sender, on the server.
 *
 * Arguments:
 * 0: Question <STRING>
 * 1: Answer <HASHMAP>
 * 2: The player's name <STRING>
 *
 * Public: No
 */

if !(_this isEqualTypeParams ["", createHashMap, ""]) exitWith {};
params ["_question", "_answer", "_profileName"];

(STATE get "openPolls" getOrDefault [_question, [[], createHashMap]]) params ["", "_rows"];
private _sender = call FF_main_fnc_sender;
if !(_sender in _rows) exitWith {};
(_rows get _sender) params ["", "_name", "_unit"];
_rows set [_sender, [_sender, [_name, _profileName] select (_name == ""), _unit, _answer]];
