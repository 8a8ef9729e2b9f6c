#include "script_component.hpp"

if !(call FF_horror_fnc_hasTemplate) exitWith {};

call FF_main_fnc_explainLibrary;
if (!hasInterface) exitWith {};

["unit", {[] call FF_horror_fnc_armSoulRespawn}, true] call CBA_fnc_addPlayerEventHandler;
["FF_horror_soul", {"camera" in VIEW}] call CBA_fnc_registerFeatureCamera;
call FF_horror_fnc_soulShieldActions;
