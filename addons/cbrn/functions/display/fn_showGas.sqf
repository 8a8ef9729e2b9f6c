#include "..\..\script_component.hpp"
/*
 * Surrounds the player with drifting gas that only this machine sees.
 *
 * Arguments:
 * Density, from 0 for none to 1 <NUMBER>
 *
 * Public: No
 */

if (_this == 0) exitWith {
    deleteVehicle FF_cbrn_gas;
    FF_cbrn_gas = objNull;
};
if (isNull FF_cbrn_gas) then {
    FF_cbrn_gas = "#particlesource" createVehicleLocal ASLToAGL getPosASL FF_cbrn_unit;
    FF_cbrn_gas attachTo [FF_cbrn_unit, [0, 0, 0.5]];
    FF_cbrn_gas setParticleRandom [2, [14, 14, 0.5], [0.3, 0.3, 0.05], 0.5, 0.3, [0, 0, 0, 0], 0, 0];
    FF_cbrn_gas setDropInterval 0.1;
};
private _colors = [0, 0.2 * _this, 0] apply {[0.55, 0.65, 0.25, _x]};
FF_cbrn_gas setParticleParams [
    ["\A3\Data_F\ParticleEffects\Universal\Universal", 16, 12, 13, 0], "", "Billboard", 1, 6,
    [0, 0, 0], [0, 0, 0], 0.5, 1.275, 1, 0.02, [5, 8], _colors, [1000], 1, 0, "", "", FF_cbrn_gas
];
