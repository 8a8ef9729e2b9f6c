#include "..\..\..\script_hordes.hpp"
/*
 * Describes a horde's living units for a step. A horde with none is forgotten.
 *
 * Arguments:
 * 0: The horde's id <NUMBER>
 * 1: allUnits <ARRAY>
 *
 * Return Value:
 * Its part of the observation <HASHMAP>
 *
 * Public: No
 */

params ["_id", "_allUnits"];
private _horde = HORDES get "living" get _id;
private _units = _horde get "units";

// Most steps find every unit alive. The extension takes a missing unit for a corpse, unless it was deleted.
if (_units - _allUnits isNotEqualTo []) then {
    _units = _units select {alive _x};
    private _objects = HORDES get "objects";
    private _livingIds = _horde get "ids" select {alive (_objects getOrDefault [_x, objNull])};
    private _vanished = (_horde get "ids") - _livingIds select {_x in _objects && {isNull (_objects get _x)}};
    {_objects deleteAt _x} forEach _vanished;
    (HORDES get "deleted") append _vanished;
    _horde insert [["units", _units], ["ids", _livingIds]];
};
if (_units isEqualTo []) then {
    (HORDES get "living") deleteAt _id;
    ["hordes", _id] call FF_main_fnc_share;
    call FFATM_fnc_shareUnnoticed;
};

private _seen = createHashMapFromArray [
    ["id", _id], ["units", _horde get "ids"], ["positions", _units apply {getPosASL _x}]
];
if (_horde get "record" get "cue" == "atContact") then {
    _seen set ["health", _units apply {[damage _x, _x getVariable ["WBK_SynthHP", 0]]}];
    _seen set ["isWounded", _horde get "isWounded"];
};
// WBK's flag is true in some versions and 1 in others.
if (_id in (HORDES get "describe")) then {
    _seen set ["kinds", _units apply {[typeOf _x, _x getVariable ["WBK_AI_ISZombie", false] isNotEqualTo false]}];
};
_seen
