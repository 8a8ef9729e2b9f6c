// Hordes are spawned on headless clients that come and go.

// What the mod has spawned, whether or not it still knows of it.
test_fnc_spawned = {(allUnits - units test_zombies) select {!isPlayer _x && {side group _x == east}}};
test_fnc_listed = {flatten ((call FFATM_fnc_getHordes) apply {_x get "units"}) select {alive _x}};

test_actions insert [
    ["spawnHorde", {[_player call test_fnc_unit, "default", 1 + floor (_amount * 4)] call FFATM_fnc_spawnHorde}],
    ["dropHeadless", {
        if (test_headless isEqualTo []) exitWith {};
        [test_headless deleteAt (_first % count test_headless)] call rehearsal_fnc_leave;
    }],
    ["joinHeadless", {if (count test_headless < 2) then {test_headless pushBack ([] call rehearsal_fnc_joinHeadless)}}],
    ["cullHorde", {{if (random 1 < _amount + 0.2) then {_x setDamage 1}} forEach call test_fnc_spawned}],
    ["sanctuary", {
        ["church", [["position", getPosASL (_player call test_fnc_unit)], ["area", [50, 50]]]] call FFATM_fnc_addSanctuary;
        if (_amount < 0.5) then {["sendHorde"] call FFATM_fnc_zeusRequest};
    }],
    ["removeHorde", {
        private _ids = ((call FFATM_fnc_getHordes) apply {_x get "id"}) + ["all"];
        [PICK(_ids)] call FFATM_fnc_removeHorde;
    }]
];

[{
    private _count = count call test_fnc_spawned;
    if (_count <= FFATM_config get "maxHordeUnits") exitWith {};
    [false, format ["%1 horde units are over the cap", _count]] call rehearsal_fnc_expect;
}, 0.5] call CBA_fnc_addPerFrameHandler;

test_promises pushBack {
    if (test_isServerDead) exitWith {};
    FFATM_config set ["pacing", "off"];
    ["church"] call FFATM_fnc_removeSanctuary;
    [LONGEST_RETRY, {(call test_fnc_spawned) - (call test_fnc_listed) isEqualTo []}, {
        "every spawned unit belongs to a horde"
    }] call test_fnc_within;

    private _left = [];
    [20, {
        ["all"] call FFATM_fnc_removeHorde;
        _left = (call test_fnc_spawned)
            + ((allDeadMen - units test_zombies) select {typeOf _x find "Zombie" == 0})
            + ((groups east) - [test_zombies]);
        _left isEqualTo []
    }, {format ["removed hordes leave nothing behind: %1", _left]}] call test_fnc_within;

    // The room of hordes that have gone, with their machines or not, is free again.
    if (FFATM_config getOrDefault ["scope", "all"] != "all") exitWith {};
    [[1000, 1000, 0], "default", 8] call FFATM_fnc_spawnHorde;
    [20, {count call test_fnc_listed == 8}, {
        format ["a new horde has all the room: %1 units", count call test_fnc_listed]
    }] call test_fnc_within;
    ["all"] call FFATM_fnc_removeHorde;
};
