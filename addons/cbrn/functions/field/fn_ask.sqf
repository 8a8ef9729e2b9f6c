#include "..\..\script_component.hpp"
/*
 * Like FF_main_fnc_request, for a command that needs the gas field and the config's pages. Whatever the
 * library lacks of those is handed over first.
 *
 * Arguments:
 * 0: Command <STRING>
 * 1: Body <HASHMAP>
 * 2: Gets [answer, argument] <CODE>
 * 3: Argument <ANY>
 * 4: Gets the argument if there is no answer <CODE>
 * 5: Is answered even after a death or a stop <BOOL>
 * 6: How often the field was lacking so far (optional) <NUMBER>
 *
 * Public: No
 */

params ["_command", "_body", "", "", "", "_outlivesEpoch"];

[STATE get "channel", _command, _body, {
    params ["_reply", "_question"];
    _question params ["", "", "_onAnswer", "_argument"];
    if ("notes" in _reply && {!(call FF_cbrn_fnc_takeNotes)}) exitWith {};
    [_reply get "answer", _argument] call _onAnswer;
}, _this, {
    params ["", "_question"];
    _question params ["", "", "", "_argument", "_onFailure"];
    _argument call _onFailure;
}, _outlivesEpoch] call FF_main_fnc_request;
