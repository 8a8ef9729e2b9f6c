// Only the independents have the template, and the player joins them during a life.
#include "soul.inc.sqf"

{[player] joinSilent createGroup independent; player addWeapon "launch_NLAW_F"} call test_fnc_dead;
sleep 1;
call test_fnc_kill;
"recover" call test_fnc_zeus;
[weapons ([2, "a new side"] call test_fnc_expectBack), ["arifle_MX_F", "launch_NLAW_F"], "the weapons are back"] call test_fnc_expectEqual;
