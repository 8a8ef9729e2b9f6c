#include "..\..\script_component.hpp"
/*
 * Says whether the running code was asked for by a curator or by a script on the server. Anyone else is
 * told why not. Server only.
 *
 * Arguments:
 * 0: What is asked for <STRING>
 * 1: The public function, if a mission's own function on the server may call it for any player <STRING>
 *
 * Return Value:
 * Is allowed <BOOL>
 *
 * Public: No
 */

params ["_subject", ["_function", ""]];

private _sender = call FF_main_fnc_sender;
if (_sender == SERVER_ID || {[[_sender] call FF_main_fnc_playerOf] call FF_main_fnc_isCurator}) exitWith {true};

private _text = format ["refused, since machine %1 is not a curator", _sender];
if (_function != "") then {
    _text = format [localize "STR_FF_Main_howToAllow", _text, _function];
};
[_subject, _text] call FF_main_fnc_refuse;
false
