#include "..\..\script_component.hpp"
/*
 * Makes a player who quit while dead dead again, on the server's order.
 *
 * Arguments:
 * 0: Where, ASL <ARRAY>
 * 1: CBA's extended loadout; [] if the server never got it <ARRAY>
 *
 * Public: No
 */

#define SCRIPTS_TURN 1
#define LONGEST_WAIT 10
if (call FF_main_fnc_sender != SERVER_ID) exitWith {};

private _die = {
    params ["_position", "_loadout"];
    // The mission may have given the player another unit since the order came.
    private _unit = player;
    // A repeated order finds its work done.
    if (IS_RUNNING && {NOTES get "id" == STATE getOrDefault ["restoredId", ""]}) exitWith {};
    STATE set ["restoredId", if (IS_RUNNING) then {NOTES get "id"} else {netId _unit}];

    // Something else has killed the player in the meantime. That death stands in, with the old gear.
    if (IS_RUNNING) exitWith {
        if (_loadout isEqualTo [] || {SOUL get "ready"}) exitWith {};
        if (!isNull (SOUL get "body")) then {[SOUL get "body", _loadout] call CBA_fnc_setLoadout};
        SOUL insert [["loadout", _loadout], ["facewear", goggles (SOUL get "body")]];
        SOUL deleteAt "bodyGear";
        [SOUL] call FF_horror_fnc_followLoot;
        call FF_horror_fnc_sendGear;
    };
    if (!alive _unit) exitWith {};
    if (!isNull objectParent _unit) then {moveOut _unit};
    _unit setPosASL _position;
    if (_loadout isNotEqualTo []) then {[_unit, _loadout] call CBA_fnc_setLoadout};
    _unit setDamage 1;
};
// The mission's scripts for a joining player come first, or they would move the body and replace its gear.
// A loadout is also lost during a weapon switch.
[{
    params ["", "", "_notBefore"];
    diag_tickTime > _notBefore && {!isNull findDisplay IDD_MISSION} && {!isSwitchingWeapon player}
}, _die, _this + [diag_tickTime + SCRIPTS_TURN], LONGEST_WAIT, _die] call CBA_fnc_waitUntilAndExecute;
