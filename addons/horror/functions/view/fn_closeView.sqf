#include "..\..\script_component.hpp"
/*
 * Removes every camera, control, handler, fade and orb that a phase has made.
 *
 * Public: No
 */

#define LATE_DISPLAY_SECONDS 3
private _view = VIEW;
STATE set ["view", createHashMap];

{_x call CBA_fnc_removeDisplayHandler} forEach (_view getOrDefault ["keyHandlers", []]);
{ctrlDelete _x} forEach (uiNamespace getVariable ["FF_horror_controls", []]);
uiNamespace setVariable ["FF_horror_controls", nil];
if ("lines" in _view) then {removeMissionEventHandler ["Draw3D", _view get "lines"]};
if ("orb" in _view) then {deleteVehicle (_view get "orb")};

if ("camera" in _view) then {
    (_view get "camera") cameraEffect ["Terminate", "Back"];
    camDestroy (_view get "camera");
};
if ("isWatching" in _view) then {player switchCamera "INTERNAL"};
if ("hasSpectator" in _view) then {
    FADE_LAYER cutFadeOut 0;
    private _hasDisplay = !isNull findDisplay IDD_SPECTATOR;
    ["Terminate"] call FF_horror_fnc_callSpectator;
    call FF_horror_fnc_keepUnheard;
    if (_hasDisplay) exitWith {};
    // The spectator opens its display from a spawned script, even after it was ended.
    [{!isNull findDisplay IDD_SPECTATOR}, {
        if !(["IsInitialized"] call BIS_fnc_EGSpectator) then {findDisplay IDD_SPECTATOR closeDisplay 1};
    }, [], LATE_DISPLAY_SECONDS] call CBA_fnc_waitUntilAndExecute;
};
// Ending a camera takes the screen from a curator too.
if (!isNull curatorCamera && count _view > 0) then {curatorCamera cameraEffect ["Internal", "Back"]};
