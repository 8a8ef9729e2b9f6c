#include "..\..\script_component.hpp"
/*
 * Sends the waiting events to the ledger, in order. Server only.
 *
 * Public: No
 */

#define RETRY_SECONDS 0.5
private _events = STATE get "events";

while {_events isNotEqualTo [] && {!(STATE get "isLedgerDown")}} do {
    private _event = _events deleteAt 0;
    _event params ["_deadline", "_kind", "_fields", "_onGivenUp"];
    if (CBA_missionTime > _deadline) then {
        [_fields] call _onGivenUp;
        continue;
    };
    [STATE get "ledger", "soul.book", [_kind] createHashMapFromArray [_fields], FF_horror_fnc_applyUpdate, _event, {
        params ["_reason", "_event"];
        // The ledger may have booked it all the same, so it starts again from the shim's copy.
        [STATE get "ledger", true] call FF_main_fnc_raiseEpoch;
        // Trying these again would only hold up the others.
        if (_reason in ["malformed", "limit"]) exitWith {};
        (STATE get "events") insert [0, [_event]];
        STATE set ["isLedgerDown", true];
        [{
            STATE set ["isLedgerDown", false];
            call FF_horror_fnc_sendEvents;
        }, [], RETRY_SECONDS] call CBA_fnc_waitAndExecute;
    }] call FF_main_fnc_request;
};
