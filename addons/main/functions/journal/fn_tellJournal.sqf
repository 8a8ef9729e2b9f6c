#include "..\..\script_component.hpp"
/*
 * Hands the time and some news to the journal, and notes whether it is open afterwards. Server only.
 *
 * Arguments:
 * [key, value] pairs <ARRAY>
 *
 * Public: No
 */

if (!HAS_LIBRARY) exitWith {};
private _news = createHashMapFromArray (_this + [["time", CBA_missionTime]]);
private _result = LIBRARY callExtension ["journal.write", [["{""body"":", toJSON _news, "}"] joinString ""]];
_result params [["_text", ""], ["_code", 0]];

// A lost call costs an open journal a line. One that was to open it is made again.
if (_code != 0 || _text == "") exitWith {JOURNAL set ["isAsked", JOURNAL get "isOpen"]};
private _reply = fromJSON _text;
if (count _reply > 1) then {_reply call FF_main_fnc_takeExtras};
if (_reply get "ok" isNotEqualTo (JOURNAL get "isOpen")) then {[_reply get "ok"] call FF_main_fnc_setJournalOpen};
