#include "..\..\script_component.hpp"
/*
 * The horror night module: starts all three systems with the night preset, and supplies the players.
 *
 * Arguments:
 * 0: Module <OBJECT>
 *
 * Public: No
 */

#define CHECK_SECONDS 1
params [["_logic", objNull, [objNull]]];

// The game spawns each module's function, and two must not interleave.
isNil {
    if (!isNil {STATE}) exitWith {
        [WARN_CONFLICT, _logic, localize "STR_FF_Night_second"] call FF_main_fnc_warnOfModule;
    };
    ["FF_night", [["units", []], ["suppliedUids", []], ["stockedUids", []], ["crates", []]]] call FF_main_fnc_createState;

    {[_logic, _x, [["preset", "night"]]] call FF_main_fnc_applyModule} forEach ["soul", "cbrn", "director"];
    [_logic] call FF_horror_fnc_requireTemplate;

    // A new player is supplied a moment later, once the mission's own scripts have moved and dressed them.
    [{
        private _units = allPlayers;
        {
            [FF_night_fnc_supplyPlayer, [_x], CHECK_SECONDS] call CBA_fnc_waitAndExecute;
        } forEach (_units - (STATE get "units"));
        STATE set ["units", _units];
    }, CHECK_SECONDS] call CBA_fnc_addPerFrameHandler;
};
