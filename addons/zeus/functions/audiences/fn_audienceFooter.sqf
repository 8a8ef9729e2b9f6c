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
private _isPacing = ("director" call FF_main_fnc_getShared) getOrDefault ["isPacing", false];
private _isListed = _isPacing || !(_diagnostics getOrDefault ["isShared", true]);
private _audiences = [[], call FF_zeus_fnc_listAudiences] select _isListed;

// When there are too many to show, the calm ones are left out first.
private _isCalm = {_x get "mode" == "quiet" && _x get "pace" == "build" && !(_x get "isDue")};
private _shown = _audiences;
if (count _audiences > MOST_LINES) then {
    _shown = ((_audiences select {!call _isCalm}) + (_audiences select _isCalm)) select [0, MOST_LINES];
};

private _lines = _shown apply {
    private _line = format [localize "STR_FF_Zeus_audienceLine", _x get "name", _x get "mode", round (_x get "threat")];
    if (_isPacing) then {_line + " | " + ([_x] call FF_zeus_fnc_describePace)} else {_line}
};
if (count _audiences > MOST_LINES) then {
    _lines pushBack format [localize "STR_FF_Zeus_moreAudiences", count _audiences - MOST_LINES];
};
_lines pushBack ([nil, endl] call FFATM_fnc_formatDiagnostics);
_lines joinString endl
