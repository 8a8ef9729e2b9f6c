#include "..\..\script_component.hpp"
/*
 * Connects the steps of helping another unit. The patient's machine decides, so that of two helpers at once only
 * one gives an item:
 *
 * helper: help -> patient: serveHelp -> helper: handOver, if the patient has none -> patient: fit -> helper: endHelp
 *
 * Public: No
 */

["FF_cbrn_help", {call FF_cbrn_fnc_serveHelp}] call CBA_fnc_addEventHandler;
["FF_cbrn_helpNeedsItem", {call FF_cbrn_fnc_handOver}] call CBA_fnc_addEventHandler;
["FF_cbrn_helpHasItem", {call FF_cbrn_fnc_fit}] call CBA_fnc_addEventHandler;
["FF_cbrn_helpEnded", {call FF_cbrn_fnc_endHelp}] call CBA_fnc_addEventHandler;
