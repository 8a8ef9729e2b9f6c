#include "..\..\script_component.hpp"
/*
 * Hands the library what a reply says that it lacks, and asks again if the reply has no answer.
 *
 * Arguments:
 * 0: Reply <HASHMAP>
 * 1: The arguments of FF_cbrn_fnc_ask <ARRAY>
 *
 * Return Value:
 * The reply has an answer <BOOL>
 *
 * Public: No
 */

#define MOST_TRIES 3
params ["_reply", "_question"];
_question params ["", "_body", "", "_argument", "_onFailure", "", ["_tries", 0]];

private _notes = _reply get "notes";
STATE set ["missingPages", _notes getOrDefault ["missingPages", []]];
if ("leftOut" in _notes) then {
    STATE insert [["leftOut", _notes get "leftOut"], ["isListed", true], ["uploadFailures", 0]];
};
if ("answer" in _reply) exitWith {
    if ("missingPages" in _notes) then {call FF_cbrn_fnc_uploadSoon};
    true
};
if (_tries >= MOST_TRIES) exitWith {
    _argument call _onFailure;
    false
};

// Only a library's own machine can fill its field.
if ("lacksField" in _notes) then {
    _question set [6, _tries + 1];
    if (HAS_LIBRARY) exitWith {call FF_cbrn_fnc_fillField};
    [[], "FF_cbrn_fnc_prepareField"] call FF_main_fnc_toServer;
};
_body set ["texts", call FF_cbrn_fnc_gatherTexts];
_question call FF_cbrn_fnc_ask;
false
