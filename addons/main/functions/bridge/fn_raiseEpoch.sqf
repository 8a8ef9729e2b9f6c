#include "..\..\script_component.hpp"
/*
 * Drops the requests and replies that are under way. Call it on death, respawn and stop.
 *
 * Arguments:
 * 0: Channel <HASHMAP>
 * 1: Also start the session afresh, from its mirror <BOOL>
 *
 * Public: No
 */

params ["_channel", ["_reopen", false]];

_channel set ["epoch", (_channel get "epoch") + 1];
private _queue = _channel get "queue";
private _lasting = _queue select {
    _x params ["_epoch"];
    _epoch == ANY_EPOCH
};
_queue resize 0;
_queue append _lasting;
if (_reopen) then {_channel set ["revision", NOT_OPEN]};
