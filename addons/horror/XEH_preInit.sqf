#include "script_component.hpp"

if (is3DEN) exitWith {};

if (isServer) then {
    // Each soul under way and the number of the last report, both by machine id.
    FF_horror_records = createHashMap;
    FF_horror_lastReports = createHashMap;
    FF_horror_receipts = [];
    FF_horror_ledger = ["soul", {FF_horror_receipts}] call FF_main_fnc_createChannel;
    ["FF_horror_fnc_recordSoul", 5, 30, 8000] call FF_main_fnc_serve;
    ["FF_horror_fnc_soulShieldRequest", 5, 30, 8000] call FF_main_fnc_serve;
    ["FF_horror_fnc_confirmShield", 5, 30, 8000] call FF_main_fnc_serve;
    ["FF_horror_fnc_zeusSoulCommand", 5, 30, 8000] call FF_main_fnc_serve;
    addMissionEventHandler ["PlayerDisconnected", {[_this select 4] call FF_horror_fnc_dropSoul}];
};

// A machine with no interface can own a helper too.
FF_horror_payments = [];

if (!hasInterface) exitWith {};

FF_horror_soulRunning = false;
FF_horror_isHeld = false;
FF_horror_reports = 0;
// The shim's own notes on the death under way, and what it has put on screen.
FF_horror_run = createHashMap;
FF_horror_scene = createHashMap;
FF_horror_marks = [];
FF_horror_markWatcher = -1;
FF_horror_markDrawer = -1;
FF_horror_channel = ["soul", {
    ["position", "isUnderWay", "isRecovering", "lastTask"] createHashMapFromArray [
        FF_horror_soulState get "deathPosition",
        FF_horror_run get "isUnderWay",
        "recovery" in FF_horror_soulState,
        FF_horror_run get "task"
    ]
}] call FF_main_fnc_createChannel;

// It has no key until the player binds one, and wakeSoul reads it.
["FF Horror", "FF_horror_wake", [localize "STR_FF_Horror_wakeKey", localize "STR_FF_Horror_wakeKeyTip"], {false}, {false}] call CBA_fnc_addKeybind;
