#include "..\..\script_component.hpp"
/*
 * Ends all that FF_zeus_fnc_onOpened began. The controls go with their display.
 *
 * Public: No
 */

if (FF_zeus_handlers isEqualTo []) exitWith {};
FF_zeus_handlers params ["_refresher", "_drawer"];
FF_zeus_handlers = [];

[_refresher] call CBA_fnc_removePerFrameHandler;
removeMissionEventHandler ["Draw3D", _drawer];
["FF_zeus_footer"] call FFATM_fnc_unsubscribe;
[[]] call FFATM_fnc_listenAt;
call FF_zeus_fnc_forgetZones;
