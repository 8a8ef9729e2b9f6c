// The host is dead, so the ledger and the corpse are on one machine.
#include "soul.inc.sqf"

{_x call test_fnc_give} forEach [0, 1];
[["wakeMode", "automatic"]] call test_fnc_configure;
[[1100, 1000, 10]] call FF_horror_fnc_addAltar;
{
    private _body = call test_fnc_kill;
    [1, getPosATL _body] call test_fnc_move;
    [[1, _body, "FF_Horror_ApplyShield"] call rehearsal_fnc_interact, "the action is on offer"] call rehearsal_fnc_expect;
    ["seek", 11] call test_fnc_expectPhase;
    [1050, 1000, 1] call test_fnc_fly;
    sleep 0.5;
    [1100, 1000, 1] call test_fnc_fly;
    [5, "the host"] call test_fnc_expectBack;
    [[0, 1] apply {_x call test_fnc_unit call test_fnc_shields}, _x, "the corpse pays, and the next time the helper"] call test_fnc_expectEqual;
    [[0, 1] apply {_x call test_fnc_outcomes}, [["shielded"], ["shielded"]], "one outcome"] call test_fnc_expectEqual;
} forEach [[[0, 1], [1, 0]], [[0, 1], [0, 1]]];
