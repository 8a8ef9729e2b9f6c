#include "..\..\script_component.hpp"
/*
 * Opens the soul tools on the server's list of the dead.
 *
 * Arguments:
 * 0: [body, name, phase or "", is shielded, seconds dead] for each <ARRAY>
 * 1: The body to select, or objNull <OBJECT>
 *
 * Public: No
 */

if (call FF_main_fnc_sender != SERVER_ID) exitWith {};
params ["_dead", "_chosen"];

private _order = [];
{_order pushBack [-(_x select 4), _forEachIndex]} forEach _dead;
_order sort true;
private _entries = _order apply {
    (_dead select (_x select 1)) params ["_body", "_name", "_phase", "_isShielded", "_waited"];
    if (_phase == "") then {
        [_body, format [localize "STR_FF_Zeus_deadEntry", _name]]
    } else {
        [_body, format [localize "STR_FF_Zeus_soulEntry", _name, [_phase, _isShielded] call FF_zeus_fnc_namePhase, [_waited] call FF_zeus_fnc_formatTime]]
    }
};
if (_entries findIf {_x select 0 == _chosen} < 0) then {_chosen = _entries select 0 select 0};
_entries pushBack ["all", localize "STR_FF_Zeus_allDead"];

["STR_FF_Zeus_souls", [
    ["target", ["STR_FF_Zeus_player"], "list", _chosen, _entries],
    ["command", ["STR_FF_Zeus_action", "STR_FF_Zeus_actionTip"], "choice", "shield", [
        ["shield", "STR_FF_Zeus_shield"], ["skip", "STR_FF_Zeus_skip"], ["respawn", "STR_FF_Zeus_respawn"], ["recover", "STR_FF_Zeus_recover"]
    ]]
], {
    params ["_values"];
    ["souls", _values get "target", _values get "command"] call FF_zeus_fnc_request;
}] call FF_zeus_fnc_openForm;
