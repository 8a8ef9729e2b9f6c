#include "script_component.hpp"

if (["", "West", "East", "Guer", "Civ", "Virtual"] findIf {toLower TEMPLATE in ([_x] call FF_horror_fnc_listTemplates)} < 0) exitWith {};

call FF_main_fnc_explainLibrary;
if (!hasInterface) exitWith {};

["unit", {[] call FF_horror_fnc_armSoulRespawn}, true] call CBA_fnc_addPlayerEventHandler;
["FF_horror_soul", {"camera" in FF_horror_scene}] call CBA_fnc_registerFeatureCamera;
call FF_horror_fnc_soulShieldActions;
