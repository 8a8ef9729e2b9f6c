#include "..\..\script_hordes.hpp"
/*
 * Sets up the hordes' state and messages. Call it in preInit.
 *
 * Public: No
 */

["hordes"] call FF_main_fnc_createTopic;
if (!isServer) exitWith {};

["FFATM_hordes", [
    ["channel", ["director"] call FF_main_fnc_createChannel],
    // The hordes that have been asked for. The first is being spawned.
    ["queue", []],
    ["units", []]
]] call FF_main_fnc_createState;

["FFATM_fnc_spawnHorde", 2, 20, 500] call FF_main_fnc_serve;
["director", {[FFATM_fnc_sharePools, 1] call CBA_fnc_addPerFrameHandler}] call FF_main_fnc_whenAsked;
