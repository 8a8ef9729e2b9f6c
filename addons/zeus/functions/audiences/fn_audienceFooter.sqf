#include "..\..\script_component.hpp"
/*
 * Writes the director's part of the footer: a line for each audience, and the numbers of the one heard.
 *
 * Return Value:
 * Lines of plain text <STRING>
 *
 * Public: No
 */

#define MOST_LINES 8

if !(STATE_OF(FFATM) get "music" get "isRunning") exitWith {""};
private _diagnostics = STATE_OF(FFATM) getOrDefault ["diagnostics", createHashMap];
private _audiences = [call FF_zeus_fnc_listAudiences, []] select (_diagnostics getOrDefault ["isShared", true]);

// When there are too many to show, the calm ones are left out first.
private _calm = _audiences select {_x get "mode" == "quiet"};
private _shown = _audiences;
if (count _audiences > MOST_LINES) then {
    _shown = ((_audiences select {_x get "mode" != "quiet"}) + _calm) select [0, MOST_LINES];
};

private _lines = _shown apply {
    format [localize "STR_FF_Zeus_audienceLine", _x get "name", _x get "mode", round (_x get "threat")]
};
if (count _audiences > MOST_LINES) then {
    _lines pushBack format [localize "STR_FF_Zeus_moreAudiences", count _audiences - MOST_LINES];
};
_lines pushBack ([nil, endl] call FFATM_fnc_formatDiagnostics);
_lines joinString endl
