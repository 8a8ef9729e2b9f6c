#include "..\..\script_component.hpp"
/*
 * Gives what has come in since the last step, and starts to gather for the next.
 *
 * Return Value:
 * The start of a step's request <HASHMAP>
 *
 * Public: No
 */

private _state = STATE;
private _inbox = _state getOrDefault ["inbox", createHashMap];
_state set ["inbox", createHashMapFromArray [["reports", []]]];
_state set ["reportCounts", createHashMap];
_inbox
