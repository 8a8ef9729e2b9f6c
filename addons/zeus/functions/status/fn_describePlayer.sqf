#include "..\..\script_component.hpp"
/*
 * Words one row of the status table. The answer is a client's word, so its types are checked.
 *
 * Arguments:
 * 0: Machine id <NUMBER>
 * 1: Name <STRING>
 * 2: Unit <OBJECT>
 * 3: The machine's answer, or nil <HASHMAP>
 *
 * Return Value:
 * Name, danger, exposure, supply, soul and library <ARRAY>
 *
 * Public: No
 */

params ["_machine", "_name", "_unit", ["_answer", createHashMap]];

private _fnc_field = {[_answer get _this] param [0, ""]};
private _fnc_number = {
    private _value = _this call _fnc_field;
    [0, _value] select ([_value] call FF_zeus_fnc_isFinite)
};
private _fnc_holds = {(_this call _fnc_field) isEqualTo true};

private _soul = [_unit] call FF_horror_fnc_getSoul;
private _life = if (count _soul > 0) then {
    private _waited = [call FF_main_fnc_sharedTime - (_soul get "diedAt")] call FF_zeus_fnc_formatTime;
    format ["%1, %2", [_soul get "phase", _soul get "shielded"] call FF_zeus_fnc_namePhase, _waited]
} else {
    [localize "STR_FF_Zeus_dead", localize "STR_FF_Zeus_alive"] select alive _unit
};
if (_unit isKindOf "CAManBase") then {_life = [_life, _unit] call FF_zeus_fnc_withLives};

private _gas = ["-", "-", "-"];
private _mode = "mode" call _fnc_field;
if ("isRunning" call _fnc_holds && {_mode in ["none", "filter", "air"]}) then {
    private _supply = [_mode, ceil ("minutes" call _fnc_number)] call FF_cbrn_fnc_nameSupply;
    _gas = [
        [("danger" call _fnc_number) toFixed 1, localize "STR_FF_Zeus_sheltered"] select ("isSheltered" call _fnc_holds),
        ("exposure" call _fnc_number) toFixed 1,
        [_supply, format [localize "STR_FF_Zeus_withSuit", _supply]] select ("suit" call _fnc_holds)
    ];
};

private _library = [
    localize "STR_FF_Zeus_noAnswer", localize "STR_FF_Zeus_local", localize "STR_FF_Zeus_relayed", localize "STR_FF_Zeus_noLibrary"
] select (1 + (["local", "relayed", "none"] find ("library" call _fnc_field)));

[[_name, format [localize "STR_FF_Zeus_machine", _machine]] select (_name == "")] + _gas + [_life, _library]
