#include "..\..\script_component.hpp"
/*
 * Sends a joining client all that is shared. Messages keep their order, which the JIP queue does not.
 *
 * Public: No
 */

// The answer can be large, so one client cannot have it over and over.
#define PAUSE 5

private _sender = call FF_main_fnc_sender;
FF_cbrn_greeted = createHashMapFromArray ((FF_cbrn_greeted toArray false) select {abs (diag_tickTime - (_x select 1)) < PAUSE});
if (_sender <= SERVER_ID || _sender in FF_cbrn_greeted) exitWith {};
FF_cbrn_greeted set [_sender, diag_tickTime];
{[values _y, _sender] call FF_cbrn_fnc_sendEntries} forEach FF_cbrn_shared;
