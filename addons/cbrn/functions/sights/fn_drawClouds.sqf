#include "..\..\script_component.hpp"
/*
 * Gives each cloud in sight one particle source, which only this machine sees, and moves it along.
 *
 * Public: No
 */

// So each source has 40 particles, whatever the size of its cloud.
#define PARTICLE_LIFE 8
#define DROP_INTERVAL 0.2
#define THICKEST 0.3

(STATE get "view") params ["_askedAt", "_patches", "_targets"];
private _elapsed = CBA_missionTime - _askedAt;
private _sources = STATE get "cloudSources";
while {count _sources > count _patches} do {deleteVehicle (_sources deleteAt 0)};

{
    // Where it is by now, how large and how thick.
    private _velocity = (_x get "velocity") + [0];
    private _centre = _velocity vectorMultiply _elapsed vectorAdd ((_x get "centre") + [0]);
    if ("follows" in _x) then {
        (_targets select (_x get "follows")) params ["_target", "_then"];
        _centre = _centre vectorAdd ([[_target]] call FF_main_fnc_locateSlots param [0, _then]) vectorDiff _then;
    };
    private _radius = linearConversion ((_x get "growth") + [_elapsed, 1, _x get "radius", true]);
    private _density = linearConversion ((_x get "fading") + [_elapsed, _x get "density", 0, true]);
    private _colour = _x get "colour";

    private _source = _sources param [_forEachIndex, objNull];
    if (isNull _source) then {
        _source = "#particlesource" createVehicleLocal _centre;
        _source setDropInterval DROP_INTERVAL;
        _sources set [_forEachIndex, _source];
    };
    private _drawn = [_centre, _radius, _density, _colour, _x get "heights"];
    if (_source getVariable ["FF_cbrn_drawn", []] isEqualTo _drawn) then {continue};
    _source setVariable ["FF_cbrn_drawn", _drawn];

    (_x get "heights") params ["_floor", "_ceiling"];
    _source setPosASL ((_centre select [0, 2]) + [getTerrainHeightASL _centre max 0 max _floor min _ceiling]);
    _source setParticleRandom [1, [0.6 * _radius, 0.6 * _radius, 0.5], [0.2, 0.2, 0], 0.5, 0.2, [0, 0, 0, 0], 0, 0];

    // A particle as heavy as the air, and with no rubbing, keeps the cloud's velocity whatever the local wind.
    private _colours = [0, 1, 1, 0] apply {_colour + [_x * THICKEST * sqrt _density]};
    _source setParticleParams [
        ["\A3\Data_F\ParticleEffects\Universal\Universal", 16, 12, 13, 0], "", "Billboard", 1, PARTICLE_LIFE,
        [0, 0, 1], _velocity, 0.5, 1.275, 1, 0, [0.6 * _radius, 0.9 * _radius], _colours, [1000], 1, 0, "", "", _source
    ];
} forEach _patches;
