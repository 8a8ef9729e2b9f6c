#include "soul.inc.sqf"

private _fnc_voice = {private _voice = "voice" call test_fnc_inspect; [_voice get "isSpectator", _voice get "isHeard"]};
// Goes through the phases, and returns in how many frames the condition held.
private _fnc_framesWith = {
    private _frames = 0;
    private _nextSkip = time + 0.8;
    waitUntil {
        if (time > _nextSkip) then {"skip" call test_fnc_zeus; _nextSkip = time + 0.8};
        call test_fnc_phase in ["ready", "done"] || {if (call _this) then {_frames = _frames + 1}; false}
    };
    _frames
};
private _fnc_expectSpeaker = {
    [4, _this] call test_fnc_expectBack;
    [call _fnc_voice, [false, true], _this + ": the returned player speaks"] call test_fnc_expectEqual;
};

[["deadVoice", "spectator"]] call test_fnc_configure;
call test_fnc_kill;
[{!(call _fnc_voice select 0)} call _fnc_framesWith, 0, "a spectator from death to return"] call test_fnc_expectEqual;
"the whole way" call _fnc_expectSpeaker;
"seek" call test_fnc_reach;
"recover" call test_fnc_zeus;
"recovery" call _fnc_expectSpeaker;

[] call test_fnc_configure;
call test_fnc_kill;
[call _fnc_voice select 0, false, "unchanged is no spectator"] call test_fnc_expectEqual;
{setPlayerRespawnTime 0} call test_fnc_dead;
[{call _fnc_voice select 1} call _fnc_framesWith, 0, "an early unit is never heard"] call test_fnc_expectEqual;
"an early unit" call _fnc_expectSpeaker;
