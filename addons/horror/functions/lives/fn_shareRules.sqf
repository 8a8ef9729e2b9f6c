#include "..\..\script_component.hpp"
/*
 * Tells every machine and the ledger if the server's rules for lives have changed. Server only.
 *
 * Public: No
 */

private _settings = SETTINGS;
if (_settings isEqualRef (STATE getOrDefault ["sharedSettings", []])) exitWith {};
STATE set ["sharedSettings", _settings];

private _rules = ["lives", "livesScope", "rememberDead"] apply {[_x, _settings get _x]};
["lives", "rules", createHashMapFromArray _rules] call FF_main_fnc_share;
// More lives may bring back those who had none.
if (count (STATE get "deaths") > 0) then {["resumed", []] call FF_horror_fnc_bookEvent};
