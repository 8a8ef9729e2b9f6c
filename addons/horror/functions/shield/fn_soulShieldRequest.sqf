#include "..\..\script_component.hpp"
/*
 * Asks the server to spend one soul shield on a body: the body's own, or else the helper's. Call it where
 * the helper is local. The outcome comes as the local event FF_horror_soulShieldResult.
 *
 * Arguments:
 * 0: Helper <OBJECT>
 * 1: Body <OBJECT>
 *
 * Example:
 * [player, cursorObject] call FF_horror_fnc_soulShieldRequest
 *
 * Public: Yes
 */

#define PATIENCE 3
if !(_this isEqualTypeParams [objNull, objNull]) exitWith {
    [WARN_BAD_VALUE, "soulShieldRequest", "expected [helper, body]"] call FF_main_fnc_warn;
};
params ["_helper", "_body"];
if (!isServer) exitWith {[[_helper, _body], "FF_horror_fnc_soulShieldRequest"] call FF_main_fnc_forward};

private _sender = call FF_main_fnc_sender;
private _name = if (alive _helper) then {name _helper} else {""};
["shieldRequested", [
    ["now", CBA_missionTime], ["body", netId _body], ["distance", _helper distance _body],
    ["helper", ["unit", "name", "machine"] createHashMapFromArray [netId _helper, _name, _sender]],
    ["isFromHelper", [_helper] call FF_horror_fnc_machineOf == _sender],
    ["isHelperAble", _helper call FF_horror_fnc_isConscious && {count ([_helper] call FF_horror_fnc_getSoul) == 0}],
    ["emptyShields", {_x == EMPTY_SHIELD} count items _body]
], PATIENCE, {
    params ["_fields"];
    private _helper = _fields get "helper";
    private _result = [objectFromNetId (_helper get "unit"), objectFromNetId (_fields get "body"), "failed"];
    [_result, "FF_horror_fnc_soulShieldResult", _helper get "machine"] call FF_main_fnc_toMachine;
}] call FF_horror_fnc_bookEvent;
