#include "..\..\script_component.hpp"
/*
 * Removes every camera, control, handler, fade and orb that a phase has made.
 *
 * Public: No
 */

#define LATE_DISPLAY_SECONDS 3
private _scene = FF_horror_scene;
FF_horror_scene = createHashMap;

{_x call CBA_fnc_removeDisplayHandler} forEach (_scene getOrDefault ["keyHandlers", []]);
{ctrlDelete _x} forEach (uiNamespace getVariable ["FF_horror_wakeControls", []]);
uiNamespace setVariable ["FF_horror_wakeControls", nil];
if ("lines" in _scene) then {removeMissionEventHandler ["Draw3D", _scene get "lines"]};
if ("orb" in _scene) then {deleteVehicle (_scene get "orb")};

if ("camera" in _scene) then {
    (_scene get "camera") cameraEffect ["Terminate", "Back"];
    camDestroy (_scene get "camera");
};
if ("hasSpectator" in _scene) then {
    FADE_LAYER cutFadeOut 0;
    private _hasDisplay = !isNull findDisplay IDD_SPECTATOR;
    ["Terminate"] call BIS_fnc_EGSpectator;
    if (_hasDisplay) exitWith {};
    // The spectator opens its display from a spawned script, even after it was ended.
    [{!isNull findDisplay IDD_SPECTATOR}, {
        if !(["IsInitialized"] call BIS_fnc_EGSpectator) then {findDisplay IDD_SPECTATOR closeDisplay 1};
    }, [], LATE_DISPLAY_SECONDS] call CBA_fnc_waitUntilAndExecute;
};
