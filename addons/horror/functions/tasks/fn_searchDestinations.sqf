#include "..\..\script_component.hpp"
/*
 * Searches around the orb, with the mission's callback if there is one. A callback that has failed is
 * left out for the rest of this death.
 *
 * Arguments:
 * 0: State <HASHMAP>
 *
 * Public: No
 */

params ["_state"];

private _callback = "soul" call FF_main_fnc_getSettings getOrDefault ["findDestinations", false];
private _isOwn = _callback isEqualType {} && {!("hasFinderFailed" in FF_horror_run)};

FF_horror_run set ["job", [["the search for destinations", "findDestinations"] select _isOwn, {
    params ["_state", "_orb", "_isOwn", "_callback"];
    if (!_isOwn) exitWith {[[_orb, FF_horror_run] call FF_horror_fnc_findPlaces, _orb] call FF_horror_fnc_describePlaces};

    private _places = [[_state, +_orb] call _callback] param [0, false];
    // One place alone needs no list.
    if (([_places] call FF_horror_fnc_toPosition) isNotEqualTo []) then {_places = [_places]};
    if !(_places isEqualType []) exitWith {
        [WARN_CALLBACK, "soul", "findDestinations must return an array of objects or positions, and was skipped"] call FF_main_fnc_warn;
        false
    };
    [(_places select {!isNil "_x"}) apply {[_x, false]}, _orb] call FF_horror_fnc_describePlaces
}, [_state, +(_state get "orbPosition"), _isOwn, _callback], {
    params ["_result", "_context"];
    _context params ["_state", "_isOwn"];
    private _candidates = _result param [0, false];
    if (_candidates isEqualType []) exitWith {
        FF_horror_run set ["candidates", _candidates apply {ASLToAGL (_x get "position")}];
        ["candidates", _candidates] call FF_horror_fnc_answerTask;
    };
    if (!_isOwn) exitWith {[] call FF_horror_fnc_answerTask};
    FF_horror_run set ["hasFinderFailed", true];
    [_state] call FF_horror_fnc_searchDestinations;
}, [_state, _isOwn]] call FF_horror_fnc_runScript];
