#include "..\..\script_component.hpp"
/*
 * Starts the footer, the drawing and the status table. None of them runs while Zeus is closed.
 *
 * Arguments:
 * 0: The Zeus display <DISPLAY>
 *
 * Public: No
 */

#define REFRESH_INTERVAL 0.5
params ["_display"];

call FF_zeus_fnc_onClosed;
["FF_zeus_footer"] call FFATM_fnc_subscribe;
(_display displayCtrl IDC_ZEUS_MAP) ctrlAddEventHandler ["Draw", {call FF_zeus_fnc_drawOnMap}];
(_display displayCtrl IDC_ZEUS_MAP) ctrlAddEventHandler ["Draw", {call FF_zeus_fnc_drawSanctuaries}];
FF_zeus_nextSurvey = 0;
FF_zeus_handlers = [
    [{call FF_zeus_fnc_refresh}, REFRESH_INTERVAL] call CBA_fnc_addPerFrameHandler,
    addMissionEventHandler ["Draw3D", {call FF_zeus_fnc_drawInWorld}]
];
