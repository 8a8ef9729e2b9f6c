#include "..\..\script_component.hpp"
/*
 * Names the agent above the supply bar, or takes the name away.
 *
 * Arguments:
 * 0: The name of the agent, in lower case; nil for none <STRING>
 *
 * Public: No
 */

params ["_agent"];

private _display = ["FF_cbrn_AgentLabel", !isNil "_agent"] call FF_cbrn_fnc_showLayer;
if (isNull _display) exitWith {};
(_display displayCtrl IDC_AGENT) ctrlSetText (switch (_agent) do {
    case "toxic": {localize "STR_FF_Cbrn_agent_toxic"};
    case "tear": {localize "STR_FF_Cbrn_agent_tear"};
    case "nerve": {localize "STR_FF_Cbrn_agent_nerve"};
    case "asphyxiant": {localize "STR_FF_Cbrn_agent_asphyxiant"};
    default {toUpper toString (toArray _agent select [0, 1]) + toString (toArray _agent select [1])};
});
