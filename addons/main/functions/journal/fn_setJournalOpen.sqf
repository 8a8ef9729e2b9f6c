#include "..\..\script_component.hpp"
/*
 * Starts or stops observing the game for the journal. Server only.
 *
 * Arguments:
 * 0: Is open <BOOL>
 *
 * Public: No
 */

params ["_isOpen"];

private _journal = JOURNAL;
_journal set ["isOpen", _isOpen];
["server", "hasJournal", _isOpen] call FF_main_fnc_share;

if (!_isOpen) exitWith {
    [_journal get "beat"] call CBA_fnc_removePerFrameHandler;
    {removeMissionEventHandler _x} forEach (_journal get "handlers");
};

private _fnc_end = {[["end", "ended"]] call FF_main_fnc_tellJournal};
_journal set ["beat", [{call FF_main_fnc_beatJournal}, 1] call CBA_fnc_addPerFrameHandler];
_journal set ["handlers", [
    ["EntityKilled", addMissionEventHandler ["EntityKilled", {
        params ["_unit"];
        if (isPlayer _unit) then {call FF_main_fnc_noteDeath};
    }]],
    ["MPEnded", addMissionEventHandler ["MPEnded", _fnc_end]],
    ["Ended", addMissionEventHandler ["Ended", _fnc_end]]
]];
