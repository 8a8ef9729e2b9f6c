#include "..\..\script_component.hpp"
/*
 * Names an action.
 *
 * Arguments:
 * Action <STRING>
 *
 * Return Value:
 * Its id, its label, and the text for having done it <ARRAY>
 *
 * Public: No
 */

switch (_this) do {
    case "replaceFilter": {["FF_Horror_ReplaceFilter", localize "STR_FF_Cbrn_action_replaceFilter", localize "STR_FF_Cbrn_done_replaceFilter"]};
    case "connect": {["FF_Horror_ConnectAir", localize "STR_FF_Cbrn_action_connect", localize "STR_FF_Cbrn_done_connect"]};
    case "disconnect": {["FF_Horror_DisconnectAir", localize "STR_FF_Cbrn_action_disconnect", localize "STR_FF_Cbrn_done_disconnect"]};
    case "inspect": {["FF_Horror_CheckSupply", localize "STR_FF_Cbrn_action_inspect", ""]};
    case "toggleBeeps": {["FF_Horror_ToggleDetectorSound", localize "STR_FF_Cbrn_action_toggleBeeps", ""]};
    case "refill": {["FF_Horror_Refill", localize "STR_FF_Cbrn_action_refill", localize "STR_FF_Cbrn_done_refill"]};
    case "decontaminate": {["FF_Horror_Decontaminate", localize "STR_FF_Cbrn_action_decontaminate", localize "STR_FF_Cbrn_done_decontaminate"]};
}
