#include "..\..\script_component.hpp"
/*
 * Shows the debug panel with the latest numbers, or removes it.
 *
 * Arguments:
 * 0: Is shown <BOOL>
 *
 * Public: No
 */

params ["_isShown"];

private _panel = uiNamespace getVariable ["FFATM_panel", controlNull];
if (!_isShown) exitWith {
    if (!isNull _panel) then {ctrlDelete _panel};
    ["FFATM_panel"] call FFATM_fnc_unsubscribe;
};
if !("ffatm_panel" in (STATE get "subscribers")) then {["FFATM_panel"] call FFATM_fnc_subscribe};

private _display = findDisplay 46;
if (isNull _display) exitWith {[{!isNull findDisplay 46}, FFATM_fnc_refresh] call CBA_fnc_waitUntilAndExecute};
if (isNull _panel) then {
    _panel = _display ctrlCreate ["RscStructuredText", -1];
    _panel ctrlSetPosition [safeZoneX + 0.02, safeZoneY + 0.25 * safeZoneH, 0.95, 0.3];
    _panel ctrlSetBackgroundColor [0, 0, 0, 0.5];
    _panel ctrlCommit 0;
    uiNamespace setVariable ["FFATM_panel", _panel];
};
private _text = [[nil, endl, true] call FFATM_fnc_formatDiagnostics] call FF_main_fnc_escape;
_panel ctrlSetStructuredText parseText (_text splitString endl joinString "<br/>");
