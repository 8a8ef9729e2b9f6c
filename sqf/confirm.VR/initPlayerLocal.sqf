CONFIRM_order pushBack "initPlayerLocal";

if (!hasInterface) exitWith {
    [didJIP, !isNil "CONFIRM_published", call CONFIRM_fnc_hashSample] remoteExecCall ["CONFIRM_fnc_noteHeadless", 2];
};
if (player isNotEqualTo (missionNamespace getVariable ["CONFIRM_tester", objNull])) exitWith {};
execVM "run.sqf";
