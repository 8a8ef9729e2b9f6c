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

private _orb = +(_state get "orbPosition");
private _callback = "soul" call FF_main_fnc_getSettings get "findDestinations";
if (isNil "_callback" || {"hasFinderFailed" in FF_horror_run}) exitWith {
    FF_horror_run set ["job", ["the search for destinations", FF_horror_fnc_findPlaces, [_orb, FF_horror_run], {
        params ["_result", "_orb"];
        [_result param [0, []], _orb] call FF_horror_fnc_answerSearch;
    }, _orb] call FF_horror_fnc_runScript];
};

FF_horror_run set ["job", ["findDestinations", _callback, [_state, +_orb], {
    params ["_result", "_context"];
    _context params ["_state", "_orb"];
    private _places = _result param [0, false];
    // One place alone needs no list.
    if (([_places] call FF_horror_fnc_toPosition) isNotEqualTo []) then {_places = [_places]};
    if (_places isEqualType []) exitWith {
        [(_places select {!isNil "_x"}) apply {[_x, false]}, _orb] call FF_horror_fnc_answerSearch;
    };
    if (_result isNotEqualTo []) then {
        ["soul: findDestinations must return an array of objects or positions, and was skipped"] call FF_main_fnc_warn;
    };
    FF_horror_run set ["hasFinderFailed", true];
    [_state] call FF_horror_fnc_searchDestinations;
}, [_state, _orb]] call FF_horror_fnc_runScript];
