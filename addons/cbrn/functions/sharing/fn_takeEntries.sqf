#include "..\..\script_component.hpp"
/*
 * Puts shared entries into effect on this machine.
 *
 * Arguments:
 * Entries <ARRAY>
 *
 * Public: No
 */

{
    _x params ["_kind", "_key", "_definition"];
    private _held = FF_cbrn_shared get _kind;
    private _old = _held getOrDefault [_key, []];
    if (_x isEqualTo _old) then {continue};
    if (isNil "_definition") then {_held deleteAt _key} else {_held set [_key, _x]};

    switch (_kind) do {
        case "station": {[_key, _x param [2, []]] call FF_cbrn_fnc_showStation};
        case "fog": {
            private _live = ("cbrn" call FF_main_fnc_getSection) get "live";
            {_live deleteAt _x} forEach (_old param [2, []]);
            ["cbrn", "live", _definition toArray false] call FF_main_fnc_setLayer;
        };
        default {
            if (count _old > 4 || count _x > 4) then {[_old, _x] call FF_cbrn_fnc_follow};
            FF_cbrn_unsent set [[_kind, _key], _x select [0, 3]];
        };
    };
} forEach _this;

if !(("cbrn" call FF_main_fnc_getSection) get "isAsked") then {["cbrn"] call FF_main_fnc_askFor};
["FF_cbrn_worldChanged", []] call CBA_fnc_localEvent;
