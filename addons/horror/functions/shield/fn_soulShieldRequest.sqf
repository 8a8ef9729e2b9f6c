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

if !(_this isEqualTypeParams [objNull, objNull]) exitWith {
    [WARN_BAD_VALUE, "soulShieldRequest", "expected [helper, body]"] call FF_main_fnc_warn;
};
params ["_helper", "_body"];

private _sender = call FF_main_fnc_sender;
if (!isServer) exitWith {[[_helper, _body], "FF_horror_fnc_soulShieldRequest"] call FF_main_fnc_forward};

private _record = [netId _body] call FF_horror_fnc_findRecord;
private _isShielded = _record getOrDefault ["shielded", false];
private _request = createHashMapFromArray [
    ["body", netId _body],
    ["helper", netId _helper],
    ["isFromHelper", [_helper] call FF_horror_fnc_machineOf == _sender],
    ["isHelperAlive", alive _helper && {count ([_helper] call FF_horror_fnc_getSoul) == 0}],
    ["distance", _helper distance _body],
    ["hasSoul", !alive _body && {_isShielded || {_record getOrDefault ["phase", ""] == "wake"}}],
    ["isShielded", _isShielded],
    ["sinceOrder", abs (diag_tickTime - (_record getOrDefault ["orderedAt", diag_tickTime]))]
];
"soul" call FF_main_fnc_getSettings;
[FF_horror_ledger, "soul.shieldRequest", _request, {
    params ["_verdict", "_case"];
    _case params ["_record", "_body", "_helper", "_sender"];
    switch (_verdict get "action") do {
        case "refuse": {[[_helper, _body, _verdict get "outcome"], "FF_horror_fnc_soulShieldResult", _sender] call FF_main_fnc_toMachine};
        case "order": {
            _record set ["helper", _helper];
            _record set ["emptyShields", {_x == EMPTY_SHIELD} count items _body];
            [_record, _verdict] call FF_horror_fnc_orderShield;
        };
    };
}, [_record, _body, _helper, _sender], {
    (_this select 1) params ["", "_body", "_helper", "_sender"];
    // The ledger may have made a reservation that nobody has heard of.
    [FF_horror_ledger, true] call FF_main_fnc_raiseEpoch;
    [[_helper, _body, "failed"], "FF_horror_fnc_soulShieldResult", _sender] call FF_main_fnc_toMachine;
}] call FF_main_fnc_request;
