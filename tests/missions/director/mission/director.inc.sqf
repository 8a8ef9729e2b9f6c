// Shorthand for the director's scenes.
#include "helpers.inc.sqf"

#define WALKER "Zombie_O_Walker_Civ"
#define RUNNER "Zombie_O_RA_Civ"

test_enemies = [];
test_moods = [];
test_peak = 0;
test_gunner = scriptNull;
["FFATM_moodChanged", {test_moods pushBack (_this select 0)}] call CBA_fnc_addEventHandler;
["FFATM_diagnosticsChanged", {test_peak = test_peak max (_this select 0 getOrDefault ["threat", 0])}] call CBA_fnc_addEventHandler;

test_fnc_mode = {FFATM_state get "mode"};
test_fnc_hears = {[_this] call rehearsal_fnc_hears};
test_fnc_reading = {FFATM_diagnostics get _this};

// Enemies of the server, on one spot east of player 0 unless another unit is given.
test_fnc_enemies = {
    params ["_count", "_class", "_distance", ["_isAware", true], ["_unit", 0 call test_fnc_unit]];
    private _group = createGroup east;
    private _place = getPosASL _unit vectorAdd [_distance, 0, 0];
    for "_index" from 1 to _count do {
        private _enemy = _group createUnit [_class, ASLToAGL _place, [], 0, "CAN_COLLIDE"];
        _enemy setPosASL _place;
        test_enemies pushBack _enemy;
    };
    if (_isAware) then {{_group reveal [_x, 4]} forEach allPlayers};
    units _group
};

// Player 0 fires so many shots a second.
test_fnc_shoot = {
    test_gunner = _this spawn {
        private _start = time;
        private _fired = 0;
        waitUntil {
            if ((time - _start) * _this >= _fired) then {
                [0] call rehearsal_fnc_fire;
                _fired = _fired + 1;
            };
            false
        };
    };
};

// No enemies, no shots, and a director that has just started.
test_fnc_afresh = {
    terminate test_gunner;
    {deleteVehicle _x} forEach test_enemies;
    test_enemies = [];
    call FFATM_fnc_stop;
    sleep 2.5;
    ["test"] call FFATM_fnc_subscribe;
    call FFATM_fnc_start;
    sleep 0.5;
    test_moods = [];
    test_peak = 0;
};

// Edits FFATM_config in place on every machine.
test_fnc_configure = {
    [_this, {FFATM_config insert _this}] remoteExecCall ["call", 0];
    sleep 1.5;
};

test_fnc_expectMode = {
    params ["_mode", "_seconds", "_text"];
    [_seconds, {call test_fnc_mode == _mode}, format ["%1: %2", _text, _mode]] call test_fnc_expectWithin
};

test_fnc_expectTogether = {
    params ["_player", "_other", "_text"];
    (_player call test_fnc_hears) params ["_class", "_offset", "_volume"];
    (_other call test_fnc_hears) params ["_otherClass", "_otherOffset", "_otherVolume"];
    [_class != "" && _class == _otherClass, format ["%1: the same track, found '%2' and '%3'", _text, _class, _otherClass]] call rehearsal_fnc_expect;
    [_offset, _otherOffset, 1, _text + ": the same offset"] call test_fnc_expectNear;
    [_volume, _otherVolume, 0.03, _text + ": the same volume"] call test_fnc_expectNear;
};

// The audiences, each as its players' numbers, in rising order.
test_fnc_audiences = {
    private _audiences = ([] call FFATM_fnc_getAudiences) apply {
        private _numbers = (_x get "players") apply {
            private _unit = _x;
            _this findIf {_x isEqualTo _unit}
        };
        _numbers sort true;
        _numbers
    };
    _audiences sort true;
    _audiences
};
test_fnc_modeOf = {[_this, {FFATM_state get "mode"}] call rehearsal_fnc_on};
test_fnc_audienceOf = {
    private _audiences = [] call FFATM_fnc_getAudiences;
    _audiences param [_audiences findIf {_this in (_x get "players")}, createHashMap]
};
