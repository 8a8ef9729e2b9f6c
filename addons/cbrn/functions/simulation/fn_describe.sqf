#include "..\..\script_component.hpp"
/*
 * Describes a unit as the extension reads it.
 *
 * Arguments:
 * Unit <OBJECT>
 *
 * Return Value:
 * Gear, variables and cover <HASHMAP>
 *
 * Public: No
 */

private _unit = _this;
private _connection = [
    _unit getVariable ["FF_horror_cbrnConnected", false],
    _unit getVariable ["FF_horror_cbrnConnectedBackpack", objNull]
];
createHashMapFromArray [
    ["goggles", goggles _unit],
    ["uniform", uniform _unit],
    ["backpack", backpack _unit],
    ["assigned", assignedItems _unit],
    ["isConnected", _connection isEqualTo [true, backpackContainer _unit]],
    ["variables", _unit call FF_cbrn_fnc_readVariables],
    ["cover", createHashMapFromArray [
        ["seat", _unit call FF_cbrn_fnc_seatOf],
        ["isInvulnerable", !isDamageAllowed _unit || {_unit isKindOf "VirtualMan_F"}]
    ]]
]
