// Player MOD runs the mod's CBRN, player BASELINE the baseline, and player 2 neither, all in the same frames.
// Parameters: MOD, BASELINE, ZONES, IS_MASKED, IS_WALKING.
#include "world.inc.sqf"

{[_x, {call FF_cbrn_fnc_cbrnStop}] call rehearsal_fnc_on} forEach [0, 1, 2];
private _zones = ZONES call bench_fnc_addZones;
{
    [[MOD, BASELINE, 2] select _forEachIndex, {
        params ["_start", "_zones"];
        player setPosATL [1000, 1000, 0];
        if (IS_MASKED) then {player linkItem MASK};
        // Handlers with one interval run in the same frames, in the order that they were added.
        isNil {
            if (IS_WALKING) then {[{player setPosATL [1000 + 20 * sin (3 * CBA_missionTime), 1000, 0]}, 0.5] call CBA_fnc_addPerFrameHandler};
            [{"ff_horror" callExtension ["stopwatch.start", []]}, 0.5] call CBA_fnc_addPerFrameHandler;
            [_zones, []] call _start;
            [{"ff_horror" callExtension ["stopwatch.stop", []]}, 0.5] call CBA_fnc_addPerFrameHandler;
        };
    }, [_x, _zones]] call rehearsal_fnc_on;
} forEach [{call FF_cbrn_fnc_cbrnStart}, bench_fnc_startBaseline, {}];

sleep 10;
{
    [[_x, {player getVariable "FF_horror_cbrnDanger"}] call rehearsal_fnc_on > 5, "the player is in gas"] call rehearsal_fnc_expect;
} forEach [MOD, BASELINE];
waitUntil {false};
