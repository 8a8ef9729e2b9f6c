#include "..\..\script_component.hpp"
/*
 * Tells the extension how the player is, and asks what follows.
 *
 * Arguments:
 * 0: The shortest step that counts, in seconds <NUMBER>
 *
 * Public: No
 */

params ["_shortestStep"];

private _state = STATE;
private _now = CBA_missionTime;
if (_state get "channel" get "isBusy" || _now - (_state get "lastTime") < _shortestStep) exitWith {};
private _isFresh = call FF_cbrn_fnc_observe isNotEqualTo (_state get "facts");
if (_isFresh && {!(call FF_cbrn_fnc_prepare)}) exitWith {};

private _unit = _state get "unit";
private _description = _state get "description";
_description set ["variables", +(_unit call FF_cbrn_fnc_readVariables)];
private _body = createHashMapFromArray [
    ["seconds", _now - (_state get "lastTime")],
    ["isFresh", _isFresh],
    ["unit", _description],
    ["announced", _state get "announced"],
    ["place", [_unit, eyePos _unit] call FF_cbrn_fnc_describePlace],
    ["borrowed", _state get "borrowed"],
    ["load", _unit getUnitTrait "loadCoef"],
    ["stamina", getStamina _unit],
    ["radio", _unit getVariable "tf_sendingDistanceMultiplicator"]
];
_state set ["lastTime", _now];

// Without an answer the player is not left blurred or burdened.
["cbrn.tick", _body, FF_cbrn_fnc_apply, _body, {
    call FF_cbrn_fnc_clearEffects;
    call FF_cbrn_fnc_repeatStep;
}, false] call FF_cbrn_fnc_ask;
