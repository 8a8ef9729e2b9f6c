#include "..\..\script_component.hpp"
/*
 * Hands the orb to the spectator's free camera, and draws the lines to destinations. The sequence calls
 * it when the phase turns to "seek"; at any other time it does nothing.
 *
 * Arguments:
 * 0: State (default: FF_horror_soulState) <HASHMAP>
 *
 * Example:
 * [FF_horror_soulState] call FF_horror_fnc_seekRespawn
 *
 * Public: Yes
 */

#define FLASH_SECONDS 1.5
params [["_state", SOUL, [createHashMap]]];

if (_state getOrDefault ["phase", ""] != "seek" || {"hasSpectator" in VIEW}) exitWith {};
VIEW insert [["hasSpectator", true], ["path", [_state get "orbPosition"]]];

private _isDim = SETTINGS get "dimFlash";
FADE_LAYER cutText ["", ["WHITE IN", "BLACK IN"] select _isDim, FLASH_SECONDS];

// No list of sides would mean all of them, so it names one that has no units.
private _options = [player, [sideEmpty], false, true, false, false, false, false, false, false];
["Initialize", _options] call FF_horror_fnc_callSpectator;
(missionNamespace getVariable ["BIS_EGSpectatorCamera_camera", objNull]) setPosASL (_state get "orbPosition");

VIEW set ["lines", addMissionEventHandler ["Draw3D", {
    if !(SETTINGS get "showLines") exitWith {};
    private _orb = ASLToAGL getPosASL (VIEW get "orb");
    {drawLine3D [_orb, _x, [0.8, 0.9, 1, 0.6]]} forEach (NOTES get "candidates");
}]];
