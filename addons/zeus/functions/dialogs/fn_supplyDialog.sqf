#include "..\..\script_component.hpp"
/*
 * Opens the dialog that decontaminates and refills players.
 *
 * Arguments:
 * 0: Position ASL <ARRAY>
 * 1: The object there, or objNull <OBJECT>
 *
 * Public: No
 */

params ["", "_object"];

private _players = call FF_zeus_fnc_livingPlayers;
// The group tells namesakes apart, and keeps ZEN from taking a name for a stringtable key.
private _entries = _players apply {[_x, format ["%1 (%2)", name _x, groupId group _x]]};
_entries = [["all", "STR_FF_Zeus_allLiving"]] + _entries;

["STR_FF_Zeus_supply", [
    ["target", ["STR_FF_Zeus_player"], "list", ["all", _object] select (_object in _players), _entries],
    ["decontaminates", ["STR_FF_Zeus_decontaminate"], "flag", true],
    ["refill", ["STR_FF_Zeus_refill"], "choice", "all", [
        ["all", "STR_FF_Zeus_filterAndAir"], ["filter", "STR_FF_Zeus_filter"],
        ["air", "STR_FF_Zeus_air"], ["none", "STR_FF_Zeus_nothing"]
    ]]
], {
    params ["_values"];
    ["supply", _values get "target", _values get "decontaminates", _values get "refill"] call FF_zeus_fnc_request;
}] call FF_zeus_fnc_openForm;
