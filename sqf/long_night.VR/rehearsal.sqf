// Stands in for four squads over two hours, to give the debrief's pictures a night to show:
// ff-rehearse run sqf/long_night.VR --players 40 --blocked clients --zombies plain --seconds 7210 --journal night.jsonl
#define BEAT 3

private _count = count allPlayers;
private _fnc_unit = {[_this, {player}] call rehearsal_fnc_on};
private _squads = [["Alpha", [1500, 1500, 0]], ["Bravo", [4300, 1300, 0]], ["Charlie", [1300, 4200, 0]], ["Delta", [4600, 4400, 0]]];
{
    _x params ["_name", "_start"];
    private _group = createGroup west;
    _group setGroupIdGlobal [_name];
    private _members = [];
    for "_player" from _forEachIndex * _count / 4 to (_forEachIndex + 1) * _count / 4 - 1 do {
        _members pushBack _player;
        [_player call _fnc_unit] joinSilent _group;
        [_player, {player setPosATL _this}, _start getPos [random 20, random 360]] call rehearsal_fnc_on;
    };
    [_start] call FF_horror_fnc_addAltar;
    // Delta holds its sanctuary for the first 40 minutes.
    _squads set [_forEachIndex, createHashMapFromArray [
        ["members", _members], ["home", _start], ["nextLeg", [5, 2400] select (_name == "Delta")]
    ]];
} forEach +_squads;

// A friend comes with a shield, once far too late. The way back is left to Zeus.
night_deaths = 0;
night_fnc_bringBack = {
    params ["_player", "_body", "_members"];
    night_deaths = night_deaths + 1;
    sleep ([30 + random 100, 700] select (night_deaths == 5));
    private _helper = _members param [_members findIf {[_x, {alive player && !isObjectHidden player}] call rehearsal_fnc_on}, _player];
    private _from = [_helper, {getPosATL player}] call rehearsal_fnc_on;
    [_helper, {player addItem "FF_Horror_SoulShield"; player setPosATL getPosATL _this}, _body] call rehearsal_fnc_on;
    sleep 1;
    [_helper, {[player, _this] call FF_horror_fnc_soulShieldRequest}, _body] call rehearsal_fnc_on;
    sleep 1;
    [_helper, {player setPosATL _this}, _from] call rehearsal_fnc_on;
    sleep (40 + random 40);
    [[_player, {player}] call rehearsal_fnc_on, "recover"] call FF_horror_fnc_zeusSoulCommand;
    sleep 3;
    [_player, {player setPosATL _this}, [_helper, {getPosATL player}] call rehearsal_fnc_on] call rehearsal_fnc_on;
};

private _comingBack = createHashMap;
private _nextCloud = 500;
while {time < 7200} do {
    sleep BEAT;
    {
        private _squad = _x;
        private _members = _squad get "members";
        private _living = _members select {scriptDone (_comingBack getOrDefault [_x, scriptNull])};
        {
            if (!alive (_x call _fnc_unit)) then {_comingBack set [_x, [_x, _x call _fnc_unit, _members] spawn night_fnc_bringBack]};
        } forEach _living;
        _living = _living select {alive (_x call _fnc_unit)};
        if (_living isEqualTo []) then {continue};
        private _leader = (_living select 0) call _fnc_unit;

        // They shoot what comes near, and now and then one of them is caught.
        private _zombies = units east select {alive _x && {_x distance2D _leader < 45}};
        if (_zombies isNotEqualTo []) then {
            {[_x] call rehearsal_fnc_fire} forEach _living;
            if (random 1 < 0.6) then {selectRandom _zombies setDamage 1};
            if (random 1 < 0.035) then {
                [selectRandom _living, {player setDamage [1, true, _this]}, selectRandom _zombies] call rehearsal_fnc_on;
            };
        };

        if (time > _squad get "nextLeg") then {
            _squad set ["nextLeg", time + 400 + random 400];
            private _goal = (_squad get "home") vectorMultiply (1 - time / 12000) vectorAdd ([3000, 2900, 0] vectorMultiply (time / 12000));
            _goal = _goal getPos [250 + random 450, random 360];
            {[_x, _goal getPos [random 30, random 360], 1.2] call rehearsal_fnc_walk} forEach _living;
        };
        if (time > _nextCloud && {random 1 < 0.25}) then {
            _nextCloud = time + 900;
            private _cloud = [
                ["position", getPosASL _leader vectorAdd [-350, -100, 0]], ["radius", 110], ["strength", 5],
                ["drift", [2.5, 0.7]], ["growSeconds", 40], ["duration", 360]
            ];
            [format ["cloud %1", round (time / 900)], _cloud] call FF_cbrn_fnc_cbrnAddZone;
        };
    } forEach _squads;
};
