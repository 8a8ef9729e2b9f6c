// Player 0 is a virtual curator on the dead player's side, and has no hands to apply a shield.
#include "soul.inc.sqf"

[[0, {[typeOf player, side group player]}] call rehearsal_fnc_on, ["B_VirtualCurator_F", west], "the curator"] call test_fnc_expectEqual;
call test_fnc_kill;
[31, {"shielded" call test_fnc_state}, "it is a wipe"] call test_fnc_expectWithin;
