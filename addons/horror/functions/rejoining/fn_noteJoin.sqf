#include "..\..\script_component.hpp"
/*
 * Takes a machine's word that its player has joined and has a unit. Server only.
 *
 * Public: No
 */

// The server may link the player to the unit a little later than their own machine does.
#define PATIENCE 30
private _machine = call FF_main_fnc_sender;
if (STATE get "joined" pushBackUnique _machine < 0) exitWith {};

[{getPlayerUID (_this call FF_main_fnc_playerOf) != ""}, {
    params ["_machine"];
    private _unit = [_machine] call FF_main_fnc_playerOf;
    private _player = _unit call FF_horror_fnc_describeUnit;
    private _pool = _unit call FF_horror_fnc_getPool;
    // A group whose namesake still plays is not that group made anew.
    private _others = allPlayers select {alive _x && {group _x != group _unit}};
    if (_others findIf {group _x call FF_horror_fnc_namePool get "callsign" == _pool get "callsign"} >= 0) then {
        _pool = ["id", "callsign"] createHashMapFromArray [_pool get "id", ""];
    };
    ["joined", [["player", _player], ["machine", _machine], ["pool", _pool]]] call FF_horror_fnc_bookEvent;
}, [_machine], PATIENCE] call CBA_fnc_waitUntilAndExecute;
