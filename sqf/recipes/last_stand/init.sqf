// The side shares two lives, and the mission is lost when all its players are dead with none left.
FF_horror_config = createHashMapFromArray [["lives", 2], ["livesScope", "side"], ["rememberDead", true]];

if (!isServer) exitWith {};

["FF_horror_allGone", {
    params ["_side"];
    if (_side == west) then {["end1", false] remoteExecCall ["BIS_fnc_endMission", 0]};
}] call CBA_fnc_addEventHandler;
