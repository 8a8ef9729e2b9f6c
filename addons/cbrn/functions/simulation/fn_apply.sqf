#include "..\..\script_component.hpp"
/*
 * Carries out the reply to a tick.
 *
 * Arguments:
 * 0: Reply <HASHMAP>
 * 1: The body of the request <HASHMAP>
 *
 * Public: No
 */

params ["_report", "_request"];

private _state = STATE;
private _unit = _state get "unit";

// A relayed reply is about the unit as it was, and must not undo a refill or a change of gear.
if (_state get "isRelayed" && {[_unit, _request] call FF_cbrn_fnc_isOutdated}) exitWith {
    _request call FF_cbrn_fnc_repeatStep;
};

{_unit setVariable [_x, _y]} forEach (_report get "variables");
_state set ["status", _report get "status"];
private _display = _report get "display";
if (_display isNotEqualTo (_state get "display")) then {[_display] call FF_cbrn_fnc_show};

// Each effect is a HashMap with one key, its name.
private _appliers = _state get "appliers";
{
    {[_unit, _y, _request] call (_appliers get _x)} forEach _x;
} forEach (_report get "effects");
