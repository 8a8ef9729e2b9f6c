// Shorthand for the horde scenes. The players stand at HOME.
#include "helpers.inc.sqf"
#define EQUAL call test_fnc_expectEqual
#define EXPECT call rehearsal_fnc_expect
#define WITHIN call test_fnc_expectWithin
#define ON call rehearsal_fnc_on
#define HOME [1000, 1000, 0]

test_hordes = [];
test_refusals = [];
["FFATM_hordeSpawned", {test_hordes pushBack _this}] call CBA_fnc_addEventHandler;
["FFATM_requestRefused", {test_refusals append _this}] call CBA_fnc_addEventHandler;

// Edits FFATM_config in place on every machine.
test_fnc_configure = {
    [_this, {FFATM_config insert _this}] remoteExecCall ["call", 0];
    sleep 1.5;
};

// Asks for a horde, and gives its units once it is answered: none after a refusal.
test_fnc_spawn = {
    test_hordes = [];
    test_refusals = [];
    _this call FFATM_fnc_spawnHorde;
    [30, {test_hordes + test_refusals isNotEqualTo []}, format ["%1 is answered", _this]] WITHIN;
    +(test_hordes param [0, [[]]] param [0])
};

test_fnc_players = {allPlayers select {_x isKindOf "CAManBase"}};

// Moves some players, by number, to a place.
test_fnc_teleport = {
    params ["_numbers", "_position"];
    {[_x, {player setPosATL _this}, _position vectorAdd [2 * _forEachIndex, 0, 0]] ON} forEach _numbers;
};

// The distance of the one of some units that is farthest from a place.
test_fnc_farthest = {
    params ["_units", "_place"];
    selectMax (_units apply {_x distance2D _place})
};

test_fnc_living = {{alive _x} count _this};
test_fnc_isCued = {FFATM_state get "source" == "horde"};

test_fnc_expectNothingLeft = {
    [[count units east, count allDeadMen, count groups east], [0, 0, 0], _this + ": units, corpses and groups"] EQUAL;
    [[] call FFATM_fnc_getHordes, [], _this + ": hordes"] EQUAL;
    private _state = localNamespace getVariable "FFATM_hordes";
    private _kept = ["living", "objects", "requests", "spawning"] apply {count (_state get _x)};
    [_kept + [count ("hordes" call FF_main_fnc_getShared)], [0, 0, 0, 0, 0], _this + ": the server's state"] EQUAL;
};
