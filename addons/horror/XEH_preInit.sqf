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
    // The shields that this machine has emptied, and what it shows and tells of other players' bodies.
    ["payments", []], ["marks", []], ["scrollActions", []], ["fallen", []],
    // The server's: the objects of each death by machine, and by UID once the player has left.
    ["deaths", createHashMap], ["absent", createHashMap],
    // By network id, the machine that may claim a body; and the machines that have said that they joined.
    ["claimants", createHashMap], ["joined", []],
    // A copy of the ledger's records, and the events that it has yet to take.
    ["records", createHashMapFromArray (["accounts", "pools", "notices"] apply {[_x, createHashMap]})],
    ["events", []], ["isLedgerDown", false],
    ["ledger", ["soul", {STATE get "records"}] call FF_main_fnc_createChannel]
]] call FF_main_fnc_createState;

// Souls go by the network id of the body. Lives hold the server's "rules", and each stock's balance.
{[_x] call FF_main_fnc_createTopic} forEach ["souls", "altars", "lives"];
["souls", FF_horror_fnc_onSoulsChanged] call FF_main_fnc_onShared;
["lives", FF_horror_fnc_tellLives] call FF_main_fnc_onShared;

if (isServer) then {
    ["FF_horror_fnc_recordSoul", 5, 30, 1000] call FF_main_fnc_serve;
    ["FF_horror_fnc_soulShieldRequest", 5, 30, 1000] call FF_main_fnc_serve;
    ["FF_horror_fnc_confirmShield", 5, 30, 200] call FF_main_fnc_serve;
    // A curator's script may give one of these for each player.
    ["FF_horror_fnc_zeusSoulCommand", 5, 200, 20000, TELL_SENDER("zeusSoulCommand")] call FF_main_fnc_serve;
    ["FF_horror_fnc_addLives", 5, 200, 1000, TELL_SENDER("addLives")] call FF_main_fnc_serve;
    ["FF_horror_fnc_keepGear", 1, 10, 32000] call FF_main_fnc_serve;
    ["FF_horror_fnc_noteJoin", 1, 2, 10] call FF_main_fnc_serve;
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
// Gas and music pause while it is true, so no other machine may set it.
"FF_horror_soulRunning" addPublicVariableEventHandler {FF_horror_soulRunning = IS_RUNNING};

// It has no key until the player binds one, and listenForKeys reads it.
private _title = [localize "STR_FF_Horror_wakeKey", localize "STR_FF_Horror_wakeKeyTip"];
["FF Horror", "FF_horror_wake", _title, {false}, {false}] call CBA_fnc_addKeybind;
