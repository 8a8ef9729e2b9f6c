// Forty players in four squads, 3 km apart. One squad is gassed, one meets a horde, and each loses people.
#define SPACE 57
#define SQUAD_SIZE 10

private _everyone = [];
for "_player" from 0 to 39 do {_everyone pushBack _player};
private _camp = {[1000 + 3000 * floor (_this / SQUAD_SIZE), 1000, 0]};
private _unit = {[_this, {player}] call rehearsal_fnc_on};

{
    [_x, {
        player setPosATL _this;
        player addItem "FF_Horror_SoulShield";
        test_wounds = 0;
        ["FF_cbrn_wounded", {test_wounds = test_wounds + 1}] call CBA_fnc_addEventHandler;
    }, (_x call _camp) vectorAdd [2 * (_x % SQUAD_SIZE), 0, 0]] call rehearsal_fnc_on;
} forEach _everyone;
{[((_x call _camp) vectorAdd [0, 40, 10])] call FF_horror_fnc_addAltar} forEach [0, 10, 20, 30];

// Half of the first squad has masks and suits.
{
    [_x, {
        player linkItem "G_AirPurifyingRespirator_01_F";
        player forceAddUniform "U_B_CBRN_Suit_01_MTP_F";
    }] call rehearsal_fnc_on;
} forEach [0, 1, 2, 3, 4];
["attack", [["position", 0 call _camp], ["radius", 30], ["innerRadius", 30]]] call FF_cbrn_fnc_cbrnAddZone;

test_horde = [];
["FFATM_hordeSpawned", {test_horde = _this select 0}] call CBA_fnc_addEventHandler;
[10 call _camp, "default", 4] call FFATM_fnc_spawnHorde;
sleep 2;

private _fallen = [18, 19, 28, 29, 37, 38, 39];
private _bodies = _fallen apply {_x call _unit};
{[_x, {player setDamage 1}] call rehearsal_fnc_on} forEach _fallen;
sleep 2;
{
    [_x - 5, {
        player setPosASL (getPosASL _this vectorAdd [1, 0, 0]);
        [player, _this] call FF_horror_fnc_soulShieldRequest;
    }, _bodies select _forEachIndex] call rehearsal_fnc_on;
} forEach _fallen;

private _phase = {[_this, {["", FF_horror_soulState get "phase"] select FF_horror_soulRunning}] call rehearsal_fnc_on};
private _end = time + 40;
while {time < _end && {_fallen findIf {_x call _phase != ""} >= 0}} do {
    {
        switch (_x call _phase) do {
            case "wake": {[_x, SPACE] call rehearsal_fnc_press};
            case "seek": {[_x, (_x call _camp) vectorAdd [0, 40, 1]] call rehearsal_fnc_fly};
        };
    } forEach _fallen;
    sleep 0.14;
};
sleep 6;

{
    private _isBack = alive (_x call _unit) && {(_x call _unit) distance2D ((_x call _camp) vectorAdd [0, 40, 0]) < 15};
    [_isBack, format ["player %1 is back at their squad's altar", _x]] call rehearsal_fnc_expect;
} forEach _fallen;

private _wounded = _everyone select {[_x, {test_wounds > 0}] call rehearsal_fnc_on};
[_wounded isEqualTo [5, 6, 7, 8, 9], format ["gas wounds only the unprotected in it: %1", _wounded]] call rehearsal_fnc_expect;

// Four for the first player, and two for each other one.
[count test_horde == 22, format ["the horde fits the squad: %1", count test_horde]] call rehearsal_fnc_expect;
[FFATM_state get "mode" == "combat", "the horde brings combat music"] call rehearsal_fnc_expect;

([0] call rehearsal_fnc_hears) params ["_track", "_offset"];
private _outOfStep = _everyone select {
    ([_x] call rehearsal_fnc_hears) params ["_theirTrack", "_theirOffset"];
    _theirTrack != _track || abs (_theirOffset - _offset) > 1
};
[_track != "" && _outOfStep isEqualTo [], format ["all hear one track, but for %1", _outOfStep]] call rehearsal_fnc_expect;
