#include "..\..\script_component.hpp"
/*
 * Searches around the orb, with the mission's callback if there is one. A callback that has failed is
 * left out for the rest of this death.
 *
 * Public: No
 */

private _isOwn = "findDestinations" in SETTINGS && {!("hasFinderFailed" in NOTES)};

// This runs scheduled, and returns candidates, or false.
private _search = {
    params ["_orb", "_isOwn"];
    if (!_isOwn) exitWith {[[_orb, NOTES] call FF_horror_fnc_findPlaces, _orb] call FF_horror_fnc_describePlaces};

    private _places = [[SOUL, +_orb] call (SETTINGS get "findDestinations")] param [0, false];
    // One place alone needs no list.
    if (([_places] call FF_horror_fnc_toPosition) isNotEqualTo []) then {_places = [_places]};
    if !(_places isEqualType []) exitWith {
        private _text = "findDestinations must return an array of objects or positions, and was skipped";
        [WARN_CALLBACK, "soul", _text] call FF_main_fnc_warn;
        false
    };
    [(_places select {!isNil "_x"}) apply {[_x, false]}, _orb] call FF_horror_fnc_describePlaces
};

private _name = ["the search for destinations", "findDestinations"] select _isOwn;
NOTES set ["job", [_name, _search, [+(SOUL get "orbPosition"), _isOwn], {
    params ["_result", "_isOwn"];
    private _candidates = _result param [0, false];
    if (_candidates isEqualType []) exitWith {
        NOTES set ["candidates", _candidates apply {ASLToAGL (_x get "position")}];
        [["candidates", _candidates]] call FF_horror_fnc_answerTask;
    };
    if (!_isOwn) exitWith {[] call FF_horror_fnc_answerTask};
    NOTES set ["hasFinderFailed", true];
    call FF_horror_fnc_searchDestinations;
}, _isOwn] call FF_horror_fnc_runScript];
