#include "..\..\script_component.hpp"
/*
 * Brings what Zeus sees up to date. The footer comes last, since it runs other people's code.
 *
 * Public: No
 */

#define SURVEY_INTERVAL 2

// A loaded save has the handlers, but not the display.
if (isNull ZEUS_DISPLAY) exitWith {call FF_zeus_fnc_onClosed};

call FF_zeus_fnc_refreshZones;
if (FF_zeus_isStatusShown && {diag_tickTime >= FF_zeus_nextSurvey}) then {
    FF_zeus_nextSurvey = diag_tickTime + SURVEY_INTERVAL;
    ["status", FF_zeus_fnc_showStatus] call FF_main_fnc_poll;
};
[getPosASL curatorCamera] call FFATM_fnc_listenAt;
call FF_zeus_fnc_showFooter;
