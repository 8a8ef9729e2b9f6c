// Every way in which a sequence can end, short of a broken library.
#include "soul.inc.sqf"

[[1100, 1000, 10]] call FF_horror_fnc_addAltar;
{
    private _phase = _x;
    {
        _x params ["_text", "_act"];
        [test_dead, [1010, 1000, 0]] call test_fnc_move;
        private _body = _phase call test_fnc_reach;
        call _act;
        private _text = format ["%1 in %2", _text, _phase];
        [[2, _text] call test_fnc_expectBack, [1010, 1000], 1, _text + ": at the death position"] call test_fnc_expectAt;
    } forEach [
        ["Zeus recovery", {[_body] call FF_horror_fnc_zeusSoulEmergency}],
        ["forceRespawn", {{FF_horror_soulState set ["forceRespawn", true]} call test_fnc_dead}]
    ];

    private _body = _phase call test_fnc_reach;
    {setPlayerRespawnTime 0} call test_fnc_dead;
    sleep 0.7;
    private _early = test_dead call test_fnc_unit;
    [[_early != _body, isObjectHidden _early, simulationEnabled _early], [true, true, false], "an early unit is hidden and frozen"] call test_fnc_expectEqual;
    ["view" call test_fnc_inspect get "kind", "camera", "the scene goes on"] call test_fnc_expectEqual;
    [(call FF_horror_fnc_getSouls) apply {[_x get "unit", _x get "body"]}, [[_early, _body]], "the soul is listed"] call test_fnc_expectEqual;
    for "_skip" from 1 to 3 do {"skip" call test_fnc_zeus; sleep 0.5};
    [[5, "an early unit in " + _phase] call test_fnc_expectBack, _early, "that unit is used"] call test_fnc_expectEqual;
    [_early, [1100, 1000], 1, "and put at the altar"] call test_fnc_expectAt;
} forEach ["wake", "rise", "seek", "arrival"];

test_dead call test_fnc_give;
private _body = call test_fnc_kill;
{setPlayerRespawnTime 0} call test_fnc_dead;
sleep 1;
{player setPosATL [2000, 2000, 0]} call test_fnc_dead;
_body removeItem SHIELD;
sleep 0.5;
deleteVehicle _body;
private _unit = [2, "a deleted body"] call test_fnc_expectBack;
[_unit, [1100, 1000], 1, "at the saved death position"] call test_fnc_expectAt;
[_unit call test_fnc_shields, [0, 0], "without the shield that was taken from it"] call test_fnc_expectEqual;

_body = call test_fnc_kill;
["ace_placedInBodyBag", [_body, objNull]] call CBA_fnc_globalEvent;
[2, "ACE tells of a bag"] call test_fnc_expectBack;

_body = call test_fnc_kill;
_body hideObjectGlobal true;
_body setPosASL [1100, 1000, 0];
sleep 2;
[[call test_fnc_phase, "bodyPosition" call test_fnc_state], ["wake", [1100, 1000, 10]], "a dragged body keeps its last good position"] call test_fnc_expectEqual;
_body setPosASL [-5000, -5000, 0];
[[2, "a bagged body"] call test_fnc_expectBack, [1100, 1000], 1, "not where the bag put it"] call test_fnc_expectAt;

{player addWeapon "launch_NLAW_F"} call test_fnc_dead;
test_dead call test_fnc_give;
private _first = "seek" call test_fnc_reach;
{setPlayerRespawnTime 0} call test_fnc_dead;
sleep 1;
private _second = call test_fnc_kill;
[["body", "phase", "shielded"] apply {_x call test_fnc_state}, [_second, "wake", false], "another death replaces the first"] call test_fnc_expectEqual;
[[isNull _first, isObjectHidden _second, count ("cameras" call test_fnc_inspect)], [true, false, 1], "one body, which can be seen, and one camera"] call test_fnc_expectEqual;
"respawn" call test_fnc_zeus;
_unit = [2, "a second death"] call test_fnc_expectBack;
[[weapons _unit, _unit call test_fnc_shields], [["arifle_MX_F", "launch_NLAW_F"], [1, 0]], "the first life's gear"] call test_fnc_expectEqual;

"seek" call test_fnc_reach;
call rehearsal_fnc_saveLoad;
[3, "a loaded save"] call test_fnc_expectBack;

call test_fnc_kill;
[test_dead, 20] call rehearsal_fnc_stall;
sleep 22;
[call test_fnc_phase, "wake", "a frozen game does not set off the watchdog"] call test_fnc_expectEqual;
{player removeAllEventHandlers "Respawn"; player removeAllEventHandlers "Killed"} call test_fnc_dead;
"recover" call test_fnc_zeus;
[2, "no Respawn handler"] call test_fnc_expectBack;
call test_fnc_kill;
[call test_fnc_phase, "wake", "the template's hook starts it with no Killed handler"] call test_fnc_expectEqual;
"recover" call test_fnc_zeus;
[2, "no Killed handler"] call test_fnc_expectBack;

[["enabled", false]] call test_fnc_configure;
{test_events = []} call test_fnc_dead;
call test_fnc_kill;
[{[alive player, test_events]} call test_fnc_dead, [true, []], "switched off, the respawn is released at once"] call test_fnc_expectEqual;
