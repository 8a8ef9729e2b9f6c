#include "..\..\script_component.hpp"
/*
 * Writes the registered lines at the bottom of the Zeus display, and hides the footer when there are none.
 *
 * Public: No
 */

private _lines = [];
// A copy, since a line's code may remove that line.
{
    _x params ["_id", "_source", "_arguments"];
    private _box = [_source];
    if (_source isEqualType {}) then {
        _box = [];
        isNil {_box pushBack ([_arguments, _source] call FF_zeus_fnc_callApart)};
    };
    if (_box isEqualTypeArray [""]) then {
        _lines append ((_box select 0) splitString endl);
    } else {
        [WARN_CALLBACK, "registerZeusFooterStatus", format ["the code for ""%1"" must return a string", _id]] call FF_main_fnc_warn;
    };
} forEach (FF_zeus_footerLines select [0]);

private _display = ZEUS_DISPLAY;
if (_lines isEqualTo (_display getVariable ["FF_zeus_footerText", []])) exitWith {};
_display setVariable ["FF_zeus_footerText", _lines];

private _footer = _display getVariable ["FF_zeus_footer", controlNull];
if (isNull _footer) then {
    _footer = _display ctrlCreate ["RscStructuredText", -1];
    _footer ctrlSetBackgroundColor BACKDROP;
    // Clicks go through to the world.
    _footer ctrlEnable false;
    _footer ctrlSetPosition [MIDDLE_X, 0, MIDDLE_W, CELL_H];
    _footer ctrlCommit 0;
    _display setVariable ["FF_zeus_footer", _footer];
};
_footer ctrlShow (_lines isNotEqualTo []);
_footer ctrlSetStructuredText parseText ("<t size='0.8' align='center'>" + ((_lines apply {[_x] call FF_main_fnc_escape}) joinString "<br/>") + "</t>");
private _height = ctrlTextHeight _footer;
_footer ctrlSetPosition [MIDDLE_X, safeZoneY + safeZoneH - _height, MIDDLE_W, _height];
_footer ctrlCommit 0;
