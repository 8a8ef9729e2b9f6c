#include "..\..\script_component.hpp"
/*
 * Shows lines of text low on the screen, on a dark panel that is also the background of the wake bar.
 *
 * Arguments:
 * 0: Display <DISPLAY>
 * 1: Lines of plain text <ARRAY>
 * 2: The filled share of the bar; with none there is no bar <NUMBER>
 *
 * Public: No
 */

#define WIDTH (0.4 * safeZoneW)
#define LINE_HEIGHT (0.026 * safeZoneH)
#define BAR_HEIGHT (0.015 * safeZoneH)
#define BOTTOM (safeZoneY + 0.9 * safeZoneH)
params ["_display", "_lines", ["_progress", -1]];

if (isNull _display) exitWith {};
(uiNamespace getVariable ["FF_horror_controls", []]) params [["_panel", controlNull], ["_bar", controlNull]];
if (isNull _panel) then {
    _panel = _display ctrlCreate ["RscStructuredText", -1];
    _panel ctrlSetBackgroundColor [0, 0, 0, 0.6];
    _bar = _display ctrlCreate ["RscProgress", -1];
    _bar ctrlSetPosition [0.5 - WIDTH / 2, BOTTOM - BAR_HEIGHT, WIDTH, BAR_HEIGHT];
    _bar ctrlCommit 0;
    uiNamespace setVariable ["FF_horror_controls", [_panel, _bar]];
};

private _height = count _lines * LINE_HEIGHT + 2 * BAR_HEIGHT;
_panel ctrlSetPosition [0.5 - WIDTH / 2, BOTTOM - _height, WIDTH, _height];
_panel ctrlCommit 0;
private _markup = (_lines apply {[_x] call FF_main_fnc_escape}) joinString "<br/>";
_panel ctrlSetStructuredText parseText format ["<t align='center'>%1</t>", _markup];
_bar progressSetPosition (_progress max 0);

// A dead curator needs the screen.
_panel ctrlShow isNull curatorCamera;
_bar ctrlShow (isNull curatorCamera && _progress >= 0);
