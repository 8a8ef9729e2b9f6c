#include "..\..\script_component.hpp"
/*
 * Makes a change on the server at once, and on the clients with the others of this frame.
 *
 * Arguments:
 * An entry of FF_cbrn_shared, or a removal <ARRAY>
 *
 * Public: No
 */

isNil {
    if (isMultiplayer) then {
        if (isNil "FF_cbrn_isSharing") then {missionNamespace setVariable ["FF_cbrn_isSharing", true, true]};
        if (count FF_cbrn_outbox == 0) then {
            [{
                [values FF_cbrn_outbox, -SERVER_ID] call FF_cbrn_fnc_sendEntries;
                FF_cbrn_outbox = createHashMap;
            }] call CBA_fnc_execNextFrame;
        };
        FF_cbrn_outbox set [_this select [0, 2], _this];
    };
    [_this] call FF_cbrn_fnc_takeEntries;
};
