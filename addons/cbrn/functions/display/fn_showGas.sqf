#include "..\..\script_component.hpp"
/*
 * Surrounds the player with drifting gas that only this machine sees.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 * 1: "density", from 0 to 1, and "colour"; nil for no gas <HASHMAP>
 *
 * Public: No
 */

params ["_unit", "_gas"];

private _source = STATE get "gas";
if (isNil "_gas") exitWith {
    deleteVehicle _source;
    STATE set ["gas", objNull];
};
if (isNull _source) then {
    _source = "#particlesource" createVehicleLocal ASLToAGL getPosASL _unit;
    _source attachTo [_unit, [0, 0, 0.5]];
    _source setParticleRandom [2, [14, 14, 0.5], [0.3, 0.3, 0.05], 0.5, 0.3, [0, 0, 0, 0], 0, 0];
    _source setDropInterval 0.1;
    STATE set ["gas", _source];
};
private _colours = [0, 0.2 * (_gas get "density"), 0] apply {(_gas get "colour") + [_x]};
_source setParticleParams [
    ["\A3\Data_F\ParticleEffects\Universal\Universal", 16, 12, 13, 0], "", "Billboard", 1, 6,
    [0, 0, 0], [0, 0, 0], 0.5, 1.275, 1, 0.02, [5, 8], _colours, [1000], 1, 0, "", "", _source
];
