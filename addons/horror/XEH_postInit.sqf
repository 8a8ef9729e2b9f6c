#include "script_component.hpp"

if !(call FF_horror_fnc_hasTemplate) exitWith {};

call FF_main_fnc_explainLibrary;
// A mission may edit its config at any time, and no event tells of that.
if (isServer) then {[FF_horror_fnc_shareRules, 1] call CBA_fnc_addPerFrameHandler};
if (!hasInterface) exitWith {};

// Another group may be on a side with other templates.
{[_x, {[] call FF_horror_fnc_armSoulRespawn}, true] call CBA_fnc_addPlayerEventHandler} forEach ["unit", "group"];
["FF_horror_soul", {"camera" in VIEW}] call CBA_fnc_registerFeatureCamera;
call FF_horror_fnc_soulShieldActions;
