#include "..\..\script_component.hpp"
/*
 * Opens the soul tools on the server's list of the dead.
 *
 * Arguments:
 * 0: A HashMap of "body", "name", "phase" ("" with no soul), "shielded" and "waited" for each <ARRAY>
 * 1: The body to select, or objNull <OBJECT>
 *
 * Public: No
 */

if (call FF_main_fnc_sender != SERVER_ID) exitWith {};
params ["_dead", "_chosen"];

// The longest wait comes first.
private _order = [];
{_order pushBack [-(_x get "waited"), _forEachIndex]} forEach _dead;
_order sort true;

private _entries = _order apply {
    _x params ["", "_index"];
    private _player = _dead select _index;
    private _phase = [_player get "phase", _player get "shielded"] call FF_zeus_fnc_namePhase;
    private _text = [localize "STR_FF_Zeus_soulEntry", localize "STR_FF_Zeus_deadEntry"] select (_phase == "");
    private _waited = [_player get "waited"] call FF_zeus_fnc_formatTime;
    _text = format [_text, _player get "name", _phase, _waited];
    [_player get "body", [_text, _player getOrDefault ["unit", _player get "body"]] call FF_zeus_fnc_withLives]
};
private _bodies = _entries apply {_x param [0]};
_chosen = _bodies select ((_bodies find _chosen) max 0);
_entries pushBack ["all", localize "STR_FF_Zeus_allDead"];

["STR_FF_Zeus_souls", [
    ["target", ["STR_FF_Zeus_player"], "list", _chosen, _entries],
    ["command", ["STR_FF_Zeus_action", "STR_FF_Zeus_actionTip"], "choice", "shield", [
        ["shield", "STR_FF_Zeus_shield"], ["skip", "STR_FF_Zeus_skip"],
        ["respawn", "STR_FF_Zeus_respawn"], ["recover", "STR_FF_Zeus_recover"]
    ]]
], {
    params ["_values"];
    ["souls", _values get "target", _values get "command"] call FF_zeus_fnc_request;
}] call FF_zeus_fnc_openForm;
