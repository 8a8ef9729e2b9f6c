#include "..\..\script_component.hpp"
/*
 * Fills the status table from a survey. Each cell is a plain text control, so a name cannot be markup.
 *
 * Arguments:
 * 0: Rows of FF_main_fnc_poll <ARRAY>
 *
 * Public: No
 */

#define COLUMN_SHARES [0.22, 0.11, 0.11, 0.22, 0.22, 0.12]
#define LINES_IN_VIEW 16
#define LINE_H (0.9 * CELL_H)
params ["_rows"];

private _display = ZEUS_DISPLAY;
if (isNull _display || !FF_zeus_isStatusShown) exitWith {};

private _lines = [[
    localize "STR_FF_Zeus_player", localize "STR_FF_Zeus_danger", localize "STR_FF_Zeus_exposure",
    localize "STR_FF_Zeus_supplyColumn", localize "STR_FF_Zeus_soul", localize "STR_FF_Zeus_library"
]];
_lines append (_rows select {!isNull (_x select 2)} apply {_x call FF_zeus_fnc_describePlayer});

private _table = _display getVariable ["FF_zeus_table", controlNull];
if (isNull _table) then {
    _table = _display ctrlCreate ["RscControlsGroup", -1];
    _table setVariable ["FF_zeus_cells", []];
    _display setVariable ["FF_zeus_table", _table];
};
private _width = MIDDLE_W min (44 * CELL_W);
// The spare cell holds the scroll bar, and the sliver keeps it away from a table that just fits.
_table ctrlSetPosition [MIDDLE_X + (MIDDLE_W - _width) / 2, safeZoneY + 5 * CELL_H, _width, ((count _lines min LINES_IN_VIEW) + 0.1) * LINE_H];
_table ctrlCommit 0;
_width = _width - CELL_W;

// The cells are kept between surveys, so that the scroll position is too.
private _cells = _table getVariable "FF_zeus_cells";
while {count _cells > count _lines} do {
    {ctrlDelete _x} forEach (_cells deleteAt (count _cells - 1));
};
while {count _cells < count _lines} do {
    private _line = count _cells;
    private _left = 0;
    _cells pushBack (COLUMN_SHARES apply {
        private _cell = _display ctrlCreate ["RscText", -1, _table];
        _cell ctrlSetPosition [_left, _line * LINE_H, _x * _width, LINE_H];
        _cell ctrlSetFontHeight (0.85 * LINE_H);
        _cell ctrlSetBackgroundColor ([BACKDROP, [0, 0, 0, 0.9]] select (_line == 0));
        _cell ctrlCommit 0;
        _left = _left + _x * _width;
        _cell
    });
};
{
    private _texts = _lines select _forEachIndex;
    {_x ctrlSetText (_texts select _forEachIndex)} forEach _x;
} forEach _cells;
