#include "soul.inc.sqf"

private _fnc_blurs = {"ppEffects" call test_fnc_inspect select {_x get "type" == "DynamicBlur" && {_x get "enabled"}}};
{FF_cbrn_config = [["dangerProvider", {10}], ["damageAmount", 0]]} call test_fnc_dead;
sleep 25;
[count call _fnc_blurs, 1, "the gas blurs the view"] call test_fnc_expectEqual;
{player setDamage 1} call test_fnc_dead;
sleep 0.1;
{
    [_x, 3] call test_fnc_expectPhase;
    [call _fnc_blurs, [], "no blur in " + _x] call test_fnc_expectEqual;
    // The living unit that comes early must not bring the gas back.
    if (_x == "rise") then {{setPlayerRespawnTime 0} call test_fnc_dead};
    sleep 1;
    [call _fnc_blurs, [], "still none in " + _x] call test_fnc_expectEqual;
    "skip" call test_fnc_zeus;
} forEach ["wake", "rise", "seek", "arrival"];
