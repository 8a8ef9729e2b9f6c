#include "..\..\script_component.hpp"
/*
 * Adds a line to this machine's Zeus footer, replaces the one with that id, or removes it. It needs no
 * ZEN, and works from preInit on.
 *
 * Arguments:
 * 0: Id, in any letter case <STRING>
 * 1: Plain text, or code that returns it twice a second while Zeus is open. "" hides the line, endl
 *    starts another, and nil removes it <STRING, CODE>
 * 2: Arguments for the code (default: []) <ANY>
 *
 * Return Value:
 * The call was well formed; otherwise a warning says why not <BOOL>
 *
 * Example:
 * ["supplies", {format ["Crates left: %1", count TAG_crates]}] call FF_horror_fnc_registerZeusFooterStatus
 *
 * Public: Yes
 */

#define MOST_LINES 32
params [["_id", "", [""]], ["_source", nil, ["", {}]], ["_arguments", []]];

if (_id == "") exitWith {
    [WARN_BAD_VALUE, "registerZeusFooterStatus", "expected [id, text or code]"] call FF_main_fnc_warn;
    false
};
// Another mod's preInit may come before this addon's.
if (isNil "FF_zeus_footerLines") then {FF_zeus_footerLines = []};

private _index = FF_zeus_footerLines findIf {_x select 0 == _id};
if (isNil "_source") exitWith {
    if (_index >= 0) then {FF_zeus_footerLines deleteAt _index};
    true
};
if (_index < 0) then {_index = count FF_zeus_footerLines};
if (_index >= MOST_LINES) exitWith {
    [WARN_OVER_LIMIT, "registerZeusFooterStatus", format ["there are %1 lines already, which is the limit", MOST_LINES]] call FF_main_fnc_warn;
    false
};
FF_zeus_footerLines set [_index, [_id, _source, _arguments]];
true
