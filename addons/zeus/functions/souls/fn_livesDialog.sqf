#include "..\..\script_component.hpp"
/*
 * Opens the dialog that gives or takes lives.
 *
 * Arguments:
 * 0: Position ASL <ARRAY>
 * 1: The unit or body to select, or objNull <OBJECT>
 *
 * Public: No
 */

params ["", "_chosen"];

if ([player] call FF_horror_fnc_getLives < 0) exitWith {["STR_FF_Zeus_livesUnlimited"] call FF_zeus_fnc_notify};

private _entries = (allPlayers select {_x isKindOf "CAManBase"}) apply {
    // A body has no name, and its soul has.
    private _name = if (alive _x) then {name _x} else {([_x] call FF_horror_fnc_getSoul) getOrDefault ["name", "?"]};
    [_x, [_name, _x] call FF_zeus_fnc_withLives]
};
_entries pushBack ["all", localize "STR_FF_Zeus_everyone"];
_chosen = ([_chosen] call FF_horror_fnc_getSoul) getOrDefault ["unit", _chosen];

["STR_FF_Zeus_lives", [
    ["target", ["STR_FF_Zeus_player", "STR_FF_Zeus_livesTip"], "list", _chosen, _entries],
    ["count", ["STR_FF_Zeus_action"], "choice", 1, [[1, "STR_FF_Zeus_giveLife"], [-1, "STR_FF_Zeus_takeLife"]]]
], {
    params ["_values"];
    ["lives", _values get "target", _values get "count"] call FF_zeus_fnc_request;
}] call FF_zeus_fnc_openForm;
