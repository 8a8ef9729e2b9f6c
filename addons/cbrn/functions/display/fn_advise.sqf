#include "..\..\script_component.hpp"
/*
 * Tells the player why their gear does not keep an agent out. It is said once a life for each agent and cause.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 * 1: [agent, what is needed] <ARRAY>
 *
 * Public: No
 */

params ["", "_advice"];
_advice params ["", "_need"];

(STATE get "announced" get "advised") pushBack _advice;

// A hint would hide the warning that a filter is spent, which comes at the same moment.
private _text = switch (_need) do {
    case "mask": {localize "STR_FF_Cbrn_need_mask"};
    case "filter": {localize "STR_FF_Cbrn_need_filter"};
    case "air": {localize "STR_FF_Cbrn_need_air"};
    default {localize "STR_FF_Cbrn_need_suit"};
};
"FF_cbrn_advice" cutText [_text, "PLAIN DOWN", 0.5];
