#include "..\..\script_component.hpp"
/*
 * Shows the phase's camera, or the friend who is watched, after something else had the screen.
 *
 * Arguments:
 * 0: The phase's camera <OBJECT>
 *
 * Public: No
 */

params ["_camera"];

VIEW deleteAt "hasLostView";
private _friend = VIEW getOrDefault ["watched", objNull];
if (!isNull _friend) exitWith {
    VIEW set ["isWatching", true];
    _camera cameraEffect ["Terminate", "Back"];
    _friend switchCamera "INTERNAL";
};

if ("isWatching" in VIEW) then {player switchCamera "INTERNAL"};
VIEW deleteAt "isWatching";
_camera cameraEffect ["Internal", "Back"];
showCinemaBorder false;
cameraEffectEnableHUD true;
