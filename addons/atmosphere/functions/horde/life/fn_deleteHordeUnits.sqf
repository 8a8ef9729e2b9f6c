#include "..\..\..\script_hordes.hpp"
/*
 * Deletes horde units or corpses, except one that Zeus is controlling. A group goes with its last unit.
 *
 * Arguments:
 * 0: Their numbers <ARRAY>
 * 1: Also spare those that a player can see <BOOL>
 *
 * Public: No
 */

params ["_ids", ["_sparesSeen", false]];

private _objects = HORDES get "objects";
private _players = [];
if (_sparesSeen) then {_players = LIVING_BODIES(allPlayers)};

{
    private _unit = _objects getOrDefault [_x, objNull];

    // The game's Zeus module notes the control for every machine, where the engine may not.
    private _isControlled = alive _unit && {
        isPlayer _unit || {!isNull remoteControlled _unit}
        || {_unit getVariable ["BIS_fnc_moduleRemoteControl_owner", objNull] in allPlayers}
    };
    if (_isControlled) then {continue};
    if (_sparesSeen && {!isNull _unit} && {[_unit, _players] call FFATM_fnc_isWatched}) then {continue};

    deleteVehicle _unit;
    _objects deleteAt _x;
    (HORDES get "deleted") pushBack _x;
} forEach _ids;
