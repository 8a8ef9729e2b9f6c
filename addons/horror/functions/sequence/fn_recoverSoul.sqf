#include "..\..\script_component.hpp"
/*
 * Ends the sequence at once and with no extension, at the death position if that is dry.
 *
 * Arguments:
 * 0: Why, for the log <STRING>
 *
 * Public: No
 */

params ["_cause"];

SOUL set ["recovery", _cause];
[format ["soul: recovery, since %1", _cause]] call FF_main_fnc_log;
private _ground = [SOUL get "deathPosition", 0] call FF_main_fnc_sampleGround;
[SOUL, [_ground get "spot", []] select (_ground get "isWater")] call FF_horror_fnc_finishSoulRespawn;
