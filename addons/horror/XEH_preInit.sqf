#include "script_component.hpp"

if (is3DEN) exitWith {};

["FF_horror", [
    // This machine's player.
    ["soul", createHashMap], ["notes", createHashMap], ["view", createHashMap],
    ["isRunning", false], ["isHeld", false], ["armedUnit", objNull], ["bodies", []],
    ["channel", ["soul", {
        ["position", "isUnderWay", "isRecovering", "lastTask"] createHashMapFromArray [
            SOUL get "deathPosition", NOTES get "isUnderWay", "recovery" in SOUL, NOTES get "task"
        ]
    }] call FF_main_fnc_createChannel],
    // The shields that this machine has emptied, and what it shows of other players' bodies.
    ["payments", []], ["marks", []], ["scrollActions", []],
    // The server's: the objects of each death by machine, and by network id the machine that may claim a body.
    ["deaths", createHashMap], ["claimants", createHashMap],
    // The server's too: a copy of the ledger's records, and the events that it has yet to take.
    ["accounts", createHashMap], ["events", []], ["isLedgerDown", false],
    ["ledger", ["soul", {["accounts"] createHashMapFromArray [STATE get "accounts"]}] call FF_main_fnc_createChannel]
]] call FF_main_fnc_createState;

// Souls go by the network id of the body.
["souls"] call FF_main_fnc_createTopic;
["altars"] call FF_main_fnc_createTopic;
["souls", {
    {["FF_horror_soulsChanged", [objectFromNetId (_x param [0])]] call CBA_fnc_localEvent} forEach _this;
    call FF_horror_fnc_refreshMarksSoon;
}] call FF_main_fnc_onShared;

if (isServer) then {
    ["FF_horror_fnc_recordSoul", 5, 30, 1000] call FF_main_fnc_serve;
    ["FF_horror_fnc_soulShieldRequest", 5, 30, 1000] call FF_main_fnc_serve;
    ["FF_horror_fnc_confirmShield", 5, 30, 200] call FF_main_fnc_serve;
    ["FF_horror_fnc_zeusSoulCommand", 5, 30, 20000] call FF_main_fnc_serve;
    addMissionEventHandler ["PlayerDisconnected", {call FF_horror_fnc_dropSoul}];
};

addMissionEventHandler ["EntityRespawned", {
    params ["_unit", "_body"];
    // A report can arrive after the respawn, when the game no longer says whose body it was.
    if (isServer) then {(STATE get "claimants") set [netId _body, [_unit] call FF_horror_fnc_machineOf, true]};
    if (_body != STATE get "armedUnit") exitWith {};
    // The new unit has inherited the handlers.
    STATE set ["armedUnit", _unit];
    call FF_horror_fnc_onPlayerRespawn;
}];

if (!hasInterface) exitWith {};
FF_horror_soulRunning = false;

// It has no key until the player binds one, and listenForKeys reads it.
private _title = [localize "STR_FF_Horror_wakeKey", localize "STR_FF_Horror_wakeKeyTip"];
["FF Horror", "FF_horror_wake", _title, {false}, {false}] call CBA_fnc_addKeybind;
