#include "..\..\script_component.hpp"
/*
 * Has the server's library check a new area and add it.
 *
 * Arguments:
 * The body of the request <HASHMAP>
 *
 * Return Value:
 * What to share of the area; nil if it is wrong, or the library fails <HASHMAP>
 *
 * Public: No
 */

private _request = [STATE get "channel", "cbrn.addArea", _this];
private _added = _request call FF_main_fnc_ask;

// The field is not filled yet, or a request has failed and left it in an unknown state.
if (isNil "_added" || {!(_added get "isFilled")}) then {
    // The caller cannot wait for a retry.
    STATE set ["isRefillDue", false];
    call FF_cbrn_fnc_fillField;
    _added = _request call FF_main_fnc_ask;
};
if (isNil "_added") exitWith {
    call FF_cbrn_fnc_fillField;
    nil
};
_added get "entry"
