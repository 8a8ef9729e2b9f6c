#include "..\..\..\script_hordes.hpp"
/*
 * Creates a few units of a horde on this machine, and tells the server. WBK's scripts run only where a
 * unit was made, so it is made on the machine that is to keep it.
 *
 * Arguments:
 * 0: The horde's id <NUMBER>
 * 1: The number of this batch <NUMBER>
 * 2: The horde's group, or grpNull for the first batch <GROUP>
 * 3: Its side <SIDE>
 * 4: [class, position ASL] for each unit <ARRAY>
 *
 * Public: No
 */

if (call FF_main_fnc_sender != SERVER_ID) exitWith {};
params ["_id", "_batch", "_group", "_side", "_placed"];

// A message that comes twice makes its units once.
if (STATE getOrDefault ["lastHordeBatch", []] isEqualTo [_id, _batch]) exitWith {};
STATE set ["lastHordeBatch", [_id, _batch]];

if (isNull _group) then {
    _group = createGroup [_side, true];
    _group setVariable [HORDE_MARK, _id, true];
    // ACE and Zulu Headless Client would move the group to another machine.
    {_group setVariable [_x, true, true]} forEach ["acex_headless_blacklist", "zhc_offload_blacklisted"];
};

private _units = _placed apply {
    _x params ["_class", "_position"];
    private _unit = _group createUnit [_class, ASLToAGL _position, [], 0, "CAN_COLLIDE"];
    // Until it joins, a unit is on its class's side.
    [_unit] joinSilent _group;
    _unit
};
_group allowFleeing 0;
if (units _group isEqualTo []) then {deleteGroup _group};
[[_id, _batch, _group, _units], "FFATM_fnc_onUnitsCreated"] call FF_main_fnc_toServer;
