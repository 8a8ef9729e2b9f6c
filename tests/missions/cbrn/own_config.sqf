#include "cbrn.inc.sqf"
private _dangerOf = {[_this, {([] call FF_cbrn_fnc_cbrnGetStatus) get "danger"}] call rehearsal_fnc_on};
4 call test_fnc_gas;
SETTLE;
[[0 call _dangerOf, 1 call _dangerOf], [4, 0], "a zone in one player's config is that player's alone"] EQUAL;

// A relayed client names its pages and may lie, but the field is the server's.
[1, {
    private _channel = localNamespace getVariable "FF_cbrn" get "channel";
    private _area = createHashMapFromArray [["position", [1000, 1000]], ["radius", 500]];
    private _change = createHashMapFromArray [["kind", "zone"], ["key", "forged"], ["area", _area]];
    [_channel, "cbrn.changeField", createHashMapFromArray [["changes", [_change]]]] call FF_main_fnc_request;
}] call rehearsal_fnc_on;
SETTLE;
[[1200, 1000, 10], 4, "another client's change of the field does not count"] call test_fnc_expectDanger;

private _good = [["position", [0, 0]], ["radius", 5]];
[["zones", [_good, [["radius", 1]], "text", _good]], ["maskModels", [["a", "b"], 7]]] call test_fnc_configure;
SETTLE;
private _config = {[] call FF_cbrn_fnc_cbrnGetConfig} call test_fnc_here;
[[_config get "zones", _config get "maskModels"], [[_good, _good], [["a", "b"]]], "what is really in force"] EQUAL;

private _cyrillic = toString ([] + (toArray "123456789012345678901234567890123456789012345678901234567890" apply {1040}));
{[[_x, _good] call FF_cbrn_fnc_cbrnAddZone, "an id is taken"] EXPECT} forEach [1000001, 1000002, _cyrillic];
[count ([] call FF_cbrn_fnc_cbrnGetZones), 3, "long numbers do not collide"] EQUAL;
[[[1000001], ["1000002"], [toLower _cyrillic]] apply {_x call FF_cbrn_fnc_cbrnRemoveZone}, [true, true, true], "each is removed"] EQUAL;

["late", _good] call FF_cbrn_fnc_cbrnAddZone;
private _headless = [] call rehearsal_fnc_joinHeadless;
SETTLE;
[[_headless, {keys ([] call FF_cbrn_fnc_cbrnGetZones)}] call rehearsal_fnc_on, ["late"], "a late headless client"] EQUAL;
