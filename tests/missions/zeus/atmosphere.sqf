#include "zeus.inc.sqf"

private _fnc_state = {["source", "mode"] apply {FFATM_state get _x}};
private _fnc_left = {(call FFATM_fnc_getOverride) get _this};

[[0, "Atmosphere", ["Mode", "Track"]] call test_fnc_peek, ["auto", "no such row"], "there are no tracks before the director starts"] EQUAL;
[isNil "FFATM_state", "a cancelled dialog starts nothing"] EXPECT;
[0, "Atmosphere", []] call test_fnc_use;
[call _fnc_state, ["auto", "quiet"], "a confirmed one starts the director"] EQUAL;

[0, "Atmosphere", [["Mode", "mood"], ["Mood", "tension"], ["Duration", " 2:00 "]]] call test_fnc_use;
[call _fnc_state, ["forced", "tension"], "a forced mood"] EQUAL;
["moodLeft" call _fnc_left, 118.5, 0.5, "for two minutes"] NEAR;
private _joiner = call test_fnc_joinAsZeus;
{
    ([_x, "Atmosphere", ["Mode", "Mood", "Duration"]] call test_fnc_peek) params ["_mode", "_mood", "_duration"];
    [[_mode, _mood], ["mood", "tension"], format ["curator %1 opens on the forced mood", _x]] EQUAL;
    [60 + parseNumber (_duration select [2]), "moodLeft" call _fnc_left, 2, "and on the time that is left"] NEAR;
} forEach [0, 1, _joiner];

[1, "Atmosphere", [["Mode", "horde"], ["Duration", "30"], ["Interrupt", false]]] call test_fnc_use;
[call _fnc_state, ["forced", "tension"], "a horde cue runs under a forced mood"] EQUAL;
["hordeLeft" call _fnc_left, 28.5, 0.5, "for its own time"] NEAR;
[1, "under the present override"] call test_fnc_expectTold;
[1, "Atmosphere", [["Mode", "horde"], ["Duration", "45,5"]]] call test_fnc_use;
[call _fnc_state, ["horde", "combat"], "or interrupts it"] EQUAL;
["hordeLeft" call _fnc_left, 44, 0.5, "a decimal comma is read"] NEAR;
[[0, "Atmosphere", ["Mode"]] call test_fnc_peek, ["horde"], "the live state wins over what ZEN remembers"] EQUAL;

[0, "Atmosphere", [["Mode", "mood"], ["Mood", "quiet"], ["Duration", "soon"]]] call test_fnc_use;
[0, "Duration: enter seconds"] call test_fnc_expectTold;
[[0, ["Mode", "Mood", "Duration"]] call test_fnc_shown, ["mood", "quiet", "soon"], "a mistyped dialog comes back as it was left"] EQUAL;
[call _fnc_state, ["horde", "combat"], "and sends nothing"] EQUAL;
[0, [["Duration", "20"]]] call test_fnc_confirm;
[call _fnc_state, ["forced", "quiet"], "until it is put right"] EQUAL;

[0, "Atmosphere", [["Duration", "0"]]] call test_fnc_use;
[0, "Director: expected seconds above 0"] call test_fnc_expectTold;

[_joiner, "Atmosphere", [["Mode", "auto"]]] call test_fnc_use;
[call _fnc_state, ["auto", "quiet"], "automatic ends every override"] EQUAL;

[0, "Atmosphere"] call test_fnc_place;
[1, "Atmosphere", [["Mode", "mood"], ["Mood", "combat"]]] call test_fnc_use;
[0] call test_fnc_confirm;
[call _fnc_state, ["forced", "combat"], "an untouched dialog does not undo another curator"] EQUAL;

[0, "Atmosphere", [["Mode", "track"], ["Track", "LeadTrack04_F"]]] call test_fnc_use;
[0, "Atmosphere", [["Mode", "mood"], ["Duration", "0"]]] call test_fnc_use;
[call _fnc_state select 0, "priority", "a refused mood does not end the track"] EQUAL;
[0, "Atmosphere", [["Mode", "mood"], ["Mood", "tension"]]] call test_fnc_use;
[call _fnc_state, ["forced", "tension"], "an accepted one does"] EQUAL;
