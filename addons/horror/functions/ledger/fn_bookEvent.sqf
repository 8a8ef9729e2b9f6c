#include "..\..\script_component.hpp"
/*
 * Hands an event to the ledger: at once, or in its turn while the library fails. Server only.
 *
 * Arguments:
 * 0: Kind of event <STRING>
 * 1: Its fields, as [key, value] pairs <ARRAY>
 * 2: Seconds after which it is given up (default: 120) <NUMBER>
 * 3: Gets the fields if it is given up <CODE>
 *
 * Public: No
 */

params ["_kind", "_pairs", ["_patience", 120], ["_onGivenUp", {}]];

(STATE get "events") pushBack [CBA_missionTime + _patience, _kind, createHashMapFromArray _pairs, _onGivenUp];
// The ledger's answer may run the mission's code, which must not have the rights of a client who sent the event.
[[], "FF_horror_fnc_sendEvents"] call FF_main_fnc_callHere;
