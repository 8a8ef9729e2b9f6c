#include "..\..\script_component.hpp"
/*
 * Gives the server this machine's answer to a survey.
 *
 * Arguments:
 * 0: Topic <STRING>
 *
 * Public: No
 */

if (call FF_main_fnc_sender != SERVER_ID) exitWith {};
params ["_topic"];

[[_topic, [] call (FF_main_topics get _topic select 0), profileName], "FF_main_fnc_noteAnswer"] call FF_main_fnc_toServer;
