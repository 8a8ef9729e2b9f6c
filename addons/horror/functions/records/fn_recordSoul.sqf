#include "..\..\script_component.hpp"
/*
 * Takes a machine's report of its own soul, as far as the game bears it out. Server only.
 *
 * Arguments:
 * 0: The body's network id <STRING>
 * 1: That of the unit which came early, or "" <STRING>
 * 2: Phase <STRING>
 * 3: Is shielded <BOOL>
 * 4: Nobody has been able to help for wipeTimeout <BOOL>
 * 5: Cause of death <STRING>
 * 6: The group that they died in (optional) <GROUP>
 *
 * Public: No
 */

if !(_this isEqualTypeParams ["", "", "", true, true, ""]) exitWith {};
params ["_id", "_earlyId", "_phase", "_isShielded", "_isWiped", "_cause", ["_group", grpNull]];
if !(_group isEqualType grpNull) exitWith {};
if !(_phase in ["gone", "wake", "rise", "seek", "arrival", "ready", "done"]) exitWith {};

// A new body must be dead, and be the sender's.
private _machine = call FF_main_fnc_sender;
private _fnc_isKnown = {_machine in (STATE get "deaths") && {STATE get "deaths" get _machine get "id" == _id}};
if (!call _fnc_isKnown && {!alive objectFromNetId _id} && {[_machine, _id] call FF_horror_fnc_ownsUnit}) then {
    [_machine, _id, _cause, _group] call FF_horror_fnc_openRecord;
};
if (!call _fnc_isKnown) exitWith {};
private _death = STATE get "deaths" get _machine;

if (_phase == "done") exitWith {[_machine, true] call FF_horror_fnc_closeRecord};
if (_death get "earlyId" == "" && _earlyId != _id && {[_machine, _earlyId] call FF_horror_fnc_ownsUnit}) then {
    _death set ["earlyId", _earlyId];
    [_death, true] call FF_horror_fnc_parkEverywhere;
    [_death get "uid"] call FF_horror_fnc_shareSoul;
};
if (_phase in ["gone", "wake"] && !_isShielded && !_isWiped) exitWith {};
["progressed", [
    ["player", [_death] call FF_horror_fnc_describePlayer], ["phase", _phase], ["isShielded", _isShielded],
    ["isWiped", _isWiped]
]] call FF_horror_fnc_bookEvent;
