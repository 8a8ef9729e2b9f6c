// What the actions and the promises are built from. A player is their number on the stage.
#define SHIELD "FF_Horror_SoulShield"
#define EMPTY_SHIELD "FF_Horror_SoulShield_Empty"
#define PICK(choices) ((choices) select floor (_amount * count (choices)))

// It takes no time, even on a stalled machine.
test_fnc_on = {
    private _result = [];
    isNil {_result pushBack [_this call rehearsal_fnc_on]};
    _result select 0 param [0]
};
test_fnc_unit = {[_this, {player}] call test_fnc_on};
test_fnc_soul = {
    [_this, {
        if (count test_soul == 0) exitWith {["", false, objNull]};
        ["phase", "shielded", "body"] apply {test_soul get _x}
    }] call test_fnc_on
};
test_fnc_count = {
    params ["_unit", "_class"];
    {_x == _class} count items _unit
};
// What the mod borrows or puts on screen.
test_fnc_belongings = {
    private _player = _this;
    private _handlers = [_player, "handlers"] call rehearsal_fnc_inspect;
    createHashMapFromArray (([_player, {[
        ["load", [player getUnitTrait "loadCoef"] param [0, 1]],
        ["radio", player getVariable ["tf_sendingDistanceMultiplicator", 1]],
        ["volume", musicVolume],
        ["ACE's fading", missionNamespace getVariable ["ace_common_allowFadeMusic", true]],
        ["unit", [alive player, isObjectHidden player, simulationEnabled player, isDamageAllowed player]]
    ]}] call test_fnc_on)
    + (["cameras", "ppEffects", "particles", "localObjects"] apply {
        [_x, [_player, _x] call rehearsal_fnc_inspect]
    })
    + [
        // A line of plain text fades by itself.
        ["layers", ([_player, "layers"] call rehearsal_fnc_inspect) select {_x get "effect" != "PLAIN DOWN"}],
        ["view", [_player, "view"] call rehearsal_fnc_inspect get "kind"],
        ["controls", ([_player, "controls"] call rehearsal_fnc_inspect) select {_x get "display" != "RscDiary"}],
        ["duty", values ([_player, "dutyFactors"] call rehearsal_fnc_inspect) - [1]],
        ["handlers", ["KeyDown", "KeyUp", "Draw3D"] apply {_handlers get _x}]
    ])
};

// Expects a condition to come true in time. The text is code, so that it can tell what was last seen.
test_fnc_within = {
    params ["_seconds", "_condition", "_text"];
    private _end = time + _seconds;
    private _isMet = call _condition;
    while {!_isMet && {time < _end}} do {
        sleep 1;
        _isMet = call _condition;
    };
    [_isMet, call _text] call rehearsal_fnc_expect;
};

test_fnc_hasOwnLibrary = {!(test_plan get "relayed") && {[_this, {!isServer}] call test_fnc_on}};
// The campaign's wrapper around this machine's library takes the order.
test_fnc_orderFault = {
    params ["_kind", "_calls"];
    "ff_horror" callExtension ["fault." + _kind, [_calls]];
};
// The players whom gas must reach: a library answers for them, and they are in the world.
test_fnc_breathers = {
    if (test_isServerDead) exitWith {[]};
    (test_present - test_withDeadLibrary) select {_x call test_fnc_isBack}
};
test_fnc_isBack = {[_this, {count test_soul == 0 && alive player}] call test_fnc_on};
test_fnc_mayStayDead = {false};
test_fnc_danger = {[_this, {call FF_cbrn_fnc_cbrnGetStatus get "danger"}] call test_fnc_on};

// Lists of the players who must hear the same.
test_fnc_audiences = {[test_present]};

test_fnc_welcome = {
    test_present pushBack _this;
    ["test_welcomed", _this] call CBA_fnc_localEvent;
    // One who is dead again on rejoining brings the old shields along.
    if (_this in test_given && {FF_horror_config getOrDefault ["rememberDead", false]}) exitWith {};
    test_given set [_this, [2, 0, 3] select (_this % 3)];
    [_this, {for "_i" from 1 to _this do {player addItem SHIELD}}, test_given get _this] call test_fnc_on;
};
// Gives whether the player left: the host and the last player stay.
test_fnc_leave = {
    if (count test_present < 2 || {[_this, {isServer}] call test_fnc_on}) exitWith {false};
    ["test_leaving", _this] call CBA_fnc_localEvent;
    test_isAccountExact = false;
    test_successes append ([_this, {test_shielded}] call test_fnc_on);
    // Their gear may be in a saved loadout, so count all their shields as possibly emptied.
    test_leftWithEmpties = test_leftWithEmpties + (test_given get _this);
    test_present = test_present - [_this];
    test_withDeadLibrary = test_withDeadLibrary - [_this];
    test_absent pushBack _this;
    test_shieldedSince deleteAt _this;
    [_this] call rehearsal_fnc_leave;
    true
};
test_fnc_rejoin = {
    test_absent = test_absent - [_this];
    [_this] call rehearsal_fnc_rejoin;
    _this call test_fnc_welcome;
};
