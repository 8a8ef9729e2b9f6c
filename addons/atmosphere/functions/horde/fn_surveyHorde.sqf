#include "..\..\script_component.hpp"
/*
 * Does one frame's work on the first horde in the queue: samples the ground where the extension asked,
 * and creates the units that it then places.
 *
 * Arguments:
 * 0: Probes <ARRAY>
 *
 * Public: No
 */

#define HEAD_HEIGHT 1.7
params ["_probes"];

private _settings = SETTINGS;
private _range = _settings get "hordeSightRange";
private _players = call FFATM_fnc_playersAfield;
private _samples = _probes apply {
    private _sample = [_x get "centre", _x get "radius"] call FF_main_fnc_sampleGround;
    private _isSeen = "spot" in _sample && {
        private _head = (_sample get "spot") vectorAdd [0, 0, HEAD_HEIGHT];
        (_players inAreaArray [_head, _range, _range]) findIf {
            [vehicle _x, "VIEW"] checkVisibility [eyePos _x, _head] >= (_settings get "sightVisibility")
        } >= 0
    };
    [_sample, _isSeen]
};

["horde.place", ["samples", "players"] createHashMapFromArray [_samples, _players apply {getPosASL _x}], {
    params ["_placement", "_horde"];

    if ((_placement get "units") findIf {!([_horde, _x] call FFATM_fnc_createHordeUnit)} >= 0) exitWith {
        ["the game could not create a horde unit; its side may have no group left"] call FFATM_fnc_endHorde;
    };
    if (_placement get "probes" isEqualTo []) exitWith {[_placement getOrDefault ["shortfall", ""]] call FFATM_fnc_endHorde};
    [FFATM_fnc_surveyHorde, [_placement get "probes"]] call CBA_fnc_execNextFrame;
}] call FFATM_fnc_askSpawner;
