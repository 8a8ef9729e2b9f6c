#include "..\..\script_component.hpp"
/*
 * Chooses what must be looked at besides the position, after the settings or the followed areas have changed.
 * A sensor gets [unit, position, senses], and writes into the senses.
 *
 * Public: No
 */

private _state = STATE;
private _settings = _state get "settings";
private _followsFog = _settings getOrDefault ["followWorldFog", false];
private _hasFollowers = count (_state get "following") > 0
    || {flatten values (_state get "pages") findIf {_x get "followed" isNotEqualTo []} >= 0};

private _sensors = [];
if (["safePredicate", "dangerProvider", "fogTopProvider"] findIf {_x in _settings} >= 0) then {
    _sensors pushBack FF_cbrn_fnc_senseCallbacks;
};
if (_followsFog) then {_sensors pushBack FF_cbrn_fnc_senseFog};
if (_hasFollowers) then {_sensors pushBack FF_cbrn_fnc_senseFollowed};
_state set ["sensors", _sensors];
_state deleteAt "followed";
call FF_cbrn_fnc_wake;
