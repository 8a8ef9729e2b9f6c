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

private _names = createHashMapFromArray [
    ["replaceFilter", ["ReplaceFilter", "STR_FF_Cbrn_action_replaceFilter", "STR_FF_Cbrn_done_replaceFilter"]],
    ["connect", ["ConnectAir", "STR_FF_Cbrn_action_connect", "STR_FF_Cbrn_done_connect"]],
    ["disconnect", ["DisconnectAir", "STR_FF_Cbrn_action_disconnect", "STR_FF_Cbrn_done_disconnect"]],
    ["inspect", ["CheckSupply", "STR_FF_Cbrn_action_inspect"]],
    ["toggleBeeps", ["ToggleDetectorSound", "STR_FF_Cbrn_action_toggleBeeps"]],
    ["refill", ["Refill", "STR_FF_Cbrn_action_refill", "STR_FF_Cbrn_done_refill"]],
    ["takeKit", ["TakeKit", "STR_FF_Cbrn_action_takeKit", "STR_FF_Cbrn_done_takeKit"]],
    ["decontaminate", ["Decontaminate", "STR_FF_Cbrn_action_decontaminate", "STR_FF_Cbrn_done_decontaminate"]]
];
(_names get _this) params ["_id", "_label", "_done"];
["FF_Horror_" + _id, localize _label, if (isNil "_done") then {""} else {localize _done}]
