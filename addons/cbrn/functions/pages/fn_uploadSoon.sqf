#include "..\..\script_component.hpp"
/*
 * Sends more of the missing pages between two ticks. After a failure it waits longer.
 *
 * Public: No
 */

#define UPLOAD_GAP 0.5
#define MOST_DOUBLINGS 5

if (STATE get "isUploadDue") exitWith {};
STATE set ["isUploadDue", true];
[{
    STATE set ["isUploadDue", false];
    if (STATE get "missingPages" isEqualTo []) exitWith {};
    private _body = createHashMapFromArray [["texts", call FF_cbrn_fnc_gatherTexts]];
    ["cbrn.upload", _body, {}, [], {
        STATE set ["uploadFailures", ((STATE get "uploadFailures") + 1) min MOST_DOUBLINGS];
    }, true] call FF_cbrn_fnc_ask;
}, [], UPLOAD_GAP * 2 ^ (STATE get "uploadFailures")] call CBA_fnc_waitAndExecute;
