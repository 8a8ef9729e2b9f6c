#include "..\..\script_component.hpp"
/*
 * Makes a change on the server at once, and on the clients in the next broadcast. Broadcasts keep a gap,
 * so that a script that adds zones over many frames still sends few messages.
 *
 * Arguments:
 * An entry of FF_cbrn_shared, or a removal <ARRAY>
 *
 * Public: No
 */

#define BROADCAST_GAP 0.5

isNil {
    if (isMultiplayer) then {
        if (isNil "FF_cbrn_isSharing") then {missionNamespace setVariable ["FF_cbrn_isSharing", true, true]};
        if (count FF_cbrn_outbox == 0) then {
            [{
                [values FF_cbrn_outbox, -SERVER_ID] call FF_cbrn_fnc_sendEntries;
                FF_cbrn_outbox = createHashMap;
                FF_cbrn_nextBroadcast = CBA_missionTime + BROADCAST_GAP;
            }, [], FF_cbrn_nextBroadcast - CBA_missionTime] call CBA_fnc_waitAndExecute;
        };
        FF_cbrn_outbox set [_this select [0, 2], _this];
    };
    [_this] call FF_cbrn_fnc_takeEntries;
};
