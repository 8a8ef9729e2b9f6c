#include "..\..\script_component.hpp"
/*
 * Has a choking unit cough now and then, which everyone near hears.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 *
 * Public: No
 */

#define HEARD_WITHIN 50
// Each cough is a message to every machine, so a choking crowd takes turns.
#define SHORTEST_GAP 0.5

params ["_unit"];

private _now = CBA_missionTime;
if (_now < _unit getVariable ["FF_cbrn_nextCough", 0] || {_now < STATE getOrDefault ["nextCough", 0]}) exitWith {};
_unit setVariable ["FF_cbrn_nextCough", _now + 3 + random 3];
STATE set ["nextCough", _now + SHORTEST_GAP];

private _sound = selectRandom [
    "A3\Sounds_F\characters\human-sfx\Person0\P0_choke_02.wss",
    "A3\Sounds_F\characters\human-sfx\Person0\P0_choke_03.wss",
    "A3\Sounds_F\characters\human-sfx\Person0\P0_choke_04.wss",
    "A3\Sounds_F\characters\human-sfx\Person1\P1_choke_04.wss",
    "A3\Sounds_F\characters\human-sfx\Person2\P2_choke_04.wss"
];
playSound3D [_sound, _unit, false, eyePos _unit, 2, 1, HEARD_WITHIN];
