#include "..\..\script_component.hpp"
/*
 * Sets up gas munitions. It runs in every mission, since the first cloud is what asks for CBRN in some.
 *
 * Public: No
 */

// The classes that the server's gasAmmo adds to the mod's own.
[GAS_AMMO] call FF_main_fnc_createTopic;
STATE set ["gasAmmo", CBRN_OWN_AMMO];
[GAS_AMMO, {
    STATE set ["gasAmmo", CBRN_OWN_AMMO + keys (GAS_AMMO call FF_main_fnc_getShared)];
}] call FF_main_fnc_onShared;

["FF_cbrn_fnc_noteRound", 1, 40, 500] call FF_main_fnc_serve;
["FF_cbrn_fnc_landRound", 2, 100, 500] call FF_main_fnc_serve;
["FF_cbrn_fnc_cbrnBarrage", 1, 10, 2000, TELL_SENDER("cbrnBarrage")] call FF_main_fnc_serve;

// ACE's advanced throwing raises CBA's event, but not the game's.
["AllVehicles", "fired", {
    if (toLower param [4] in (STATE get "gasAmmo")) then {call FF_cbrn_fnc_followRound};
}] call CBA_fnc_addClassEventHandler;
