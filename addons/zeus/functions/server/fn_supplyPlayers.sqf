#include "..\..\script_component.hpp"
/*
 * Decontaminates and refills living players.
 *
 * Arguments:
 * 0: A player, or "all" <OBJECT, STRING>
 * 1: Decontaminate <BOOL>
 * 2: What to refill: "all", "air", "filter" or "none" <STRING>
 *
 * Return Value:
 * A message for the sender, as [stringtable key, arguments...] <ARRAY>
 *
 * Public: No
 */

params ["_target", "_decontaminates", "_refill"];

private _isTarget = !(_target isEqualType "") || {toLower _target == "all"};
if !(_isTarget && {toLower _refill in ["all", "air", "filter", "none"]}) exitWith {
    ["STR_FF_Zeus_wrongArguments", "supply"]
};
private _players = (call FF_zeus_fnc_livingPlayers) select {_target isEqualType "" || _x isEqualTo _target};
if (_players isEqualTo []) exitWith {["STR_FF_Zeus_notAlive"]};

{
    if (_decontaminates) then {[_x] call FF_cbrn_fnc_cbrnDecontaminate};
    if (_refill != "none") then {[_x, _refill] call FF_cbrn_fnc_cbrnRefill};
} forEach _players;
["STR_FF_Zeus_sentToPlayers", count _players]
