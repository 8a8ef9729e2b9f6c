#include "..\..\script_component.hpp"
/*
 * Spawns a horde that pacing has decided on. If none comes, pacing and the curators are told why.
 *
 * Arguments:
 * 0: Its audience, target and scale, from the extension <HASHMAP>
 * 1: The machine whose order the step carried, or NOBODY <NUMBER>
 *
 * Public: No
 */

params ["_horde", "_sender"];

private _onFailure = {
    params ["_cause", "_arguments"];
    _arguments params ["_id", "_sender"];
    ["failures", [[_id, _cause]]] call FFATM_fnc_addToStep;

    // Pacing keeps trying, so each kind of cause is told once, unless a curator asked for this horde.
    private _text = format [localize "STR_FF_Atmosphere_noHorde", _id, _cause];
    private _machines = [_sender] - [NOBODY];
    private _kind = _cause regexReplace ["\d+", ""];
    if ((STATE getOrDefault ["toldOfFailures", [], true]) pushBackUnique _kind >= 0) then {
        _machines pushBack SERVER_ID;
        _machines append ((allPlayers select {[_x] call FF_main_fnc_isCurator}) apply {MACHINE_OF(_x)});
    };
    {[_x, _text] call FFATM_fnc_refuse} forEach (_machines arrayIntersect _machines);
};

private _target = [_horde get "target"] call FF_main_fnc_playerOf;
[_target, _horde get "scale", _onFailure, [_horde get "audience", _sender]] call FFATM_fnc_orderHorde;
