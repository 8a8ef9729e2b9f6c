#include "..\..\script_component.hpp"
/*
 * Listens for what a look at the players once a second would miss: ACE's wounds, which do not show in
 * damage, and a death with a quick respawn.
 *
 * Public: No
 */

// The wounds of one burst go to the server together.
#define GATHER_SECONDS 0.5

if (isServer) then {
    addMissionEventHandler ["EntityKilled", {
        params ["_unit"];
        if (isPlayer _unit) then {["deaths", [MACHINE_OF(_unit)]] call FFATM_fnc_addToStep};
    }];
};

if (!hasInterface) exitWith {};
["ace_medical_woundReceived", {
    params ["_unit", "_damages"];
    if (_unit isNotEqualTo player) exitWith {};
    if !(("director" call FF_main_fnc_getShared) getOrDefault ["isPacing", false]) exitWith {};

    if !("wounds" in STATE) then {
        [{
            [[STATE deleteAt "wounds"], "FFATM_fnc_reportWounds"] call FF_main_fnc_toServer;
        }, [], GATHER_SECONDS] call CBA_fnc_waitAndExecute;
    };
    private _sum = STATE getOrDefault ["wounds", 0];
    {
        _x params [["_amount", 0, [0]]];
        _sum = _sum + _amount;
    } forEach ([[], _damages] select (_damages isEqualType []));
    STATE set ["wounds", _sum];
}] call CBA_fnc_addEventHandler;
