#include "..\..\script_component.hpp"
/*
 * Says whether the music volume is where the director's last fade has taken it. If not, the mission has
 * set a volume of its own since.
 *
 * Return Value:
 * It is the director's <BOOL>
 *
 * Public: No
 */

// A running fade is followed only roughly, since the engine moves it by frames.
#define FADE_TOLERANCE 0.05
#define ROUNDING 0.0001

private _borrowed = STATE get "borrowed";
if !("ramp" in _borrowed) exitWith {false};
(_borrowed get "ramp") params ["_from", "_to", "_start", "_seconds"];

private _elapsed = MUSIC_CLOCK - _start;
if (abs (musicVolume - _to) < ROUNDING) exitWith {true};
if (_seconds <= 0 || _elapsed > _seconds + 0.5) exitWith {false};
abs (musicVolume - linearConversion [0, _seconds, _elapsed, _from, _to, true]) < FADE_TOLERANCE
