// Shorthand for soul scenes. Player 1 dies, unless a scene says otherwise; player 0 may be the host.
#include "helpers.inc.sqf"
#define SHIELD "FF_Horror_SoulShield"
#define EMPTY_SHIELD "FF_Horror_SoulShield_Empty"
#define SPACE 57

if (isNil "test_dead") then {test_dead = 1};
test_fnc_dead = {[test_dead, _this] call rehearsal_fnc_on};
test_fnc_inspect = {[test_dead, _this] call rehearsal_fnc_inspect};
test_fnc_state = {[test_dead, {missionNamespace getVariable ["FF_horror_soulState", createHashMap] getOrDefault [_this, ""]}, _this] call rehearsal_fnc_on};
test_fnc_phase = {"phase" call test_fnc_state};
test_fnc_zeus = {[test_dead call test_fnc_unit, _this] call FF_horror_fnc_zeusSoulCommand};
test_fnc_configure = {[test_dead, {FF_horror_config = createHashMapFromArray _this}, _this] call rehearsal_fnc_on};
test_fnc_fly = {[test_dead, _this] call rehearsal_fnc_fly};
test_fnc_give = {[_this, {player addItem SHIELD}] call rehearsal_fnc_on; sleep 0.5};
test_fnc_outcomes = {[_this, {private _heard = test_outcomes; test_outcomes = []; _heard}] call rehearsal_fnc_on};
test_fnc_ask = {[_this select 0, {[player, _this] call FF_horror_fnc_soulShieldRequest}, _this select 1] call rehearsal_fnc_on};
test_fnc_move = {[_this select 0, {player setPosATL _this}, _this select 1] call rehearsal_fnc_on};

test_fnc_text = {"texts" call test_fnc_inspect joinString " "};
test_fnc_expectText = {
    params ["_parts", "_what"];
    private _text = call test_fnc_text;
    [_parts select {!(_x in _text)}, [], format ["%1 (%2)", _what, _text]] call test_fnc_expectEqual;
};
// The chat lines of a player that hold some text.
test_fnc_told = {
    params ["_player", "_part"];
    ([_player, "messages"] call rehearsal_fnc_inspect) select {_part in _x}
};

// The server's events since the last look, as [name, arguments].
test_heard = [];
{
    ["FF_horror_" + _x, compile format ["test_heard pushBack ['%1', _this]", _x]] call CBA_fnc_addEventHandler;
} forEach ["outOfLives", "wiped", "allGone"];
test_fnc_heard = {private _heard = test_heard; test_heard = []; _heard};

// [full, empty] in a unit's inventory.
test_fnc_shields = {
    private _items = items _this;
    [SHIELD, EMPTY_SHIELD] apply {private _class = _x; {_x == _class} count _items}
};

test_fnc_expectPhase = {
    params ["_wanted", "_seconds"];
    [_seconds, {call test_fnc_phase == _wanted}, format ["the phase is %1", _wanted]] call test_fnc_expectWithin
};

// Returns the body.
test_fnc_kill = {
    private _body = test_dead call test_fnc_unit;
    {player setDamage 1} call test_fnc_dead;
    sleep 1;
    _body
};

// Kills the player, and has Zeus skip to a phase.
test_fnc_reach = {
    private _body = call test_fnc_kill;
    {
        if (call test_fnc_phase == _this) exitWith {};
        "skip" call test_fnc_zeus;
        [_x, 3] call test_fnc_expectPhase;
    } forEach ["rise", "seek", "arrival"];
    _body
};

// The waits are left out: a relayed request leaves one for its timeout.
test_fnc_screen = {
    private _handlers = "handlers" call test_fnc_inspect;
    (["cameras", "displays", "controls", "layers", "ppEffects", "localObjects", "actions", "drawings"] apply {_x call test_fnc_inspect})
    + (["KeyDown", "KeyUp", "Draw3D", "EachFrame", "perFrame", "scripts"] apply {_handlers get _x})
};

// Waits for the end of the sequence, and expects one usable unit and nothing else. Returns the unit.
test_fnc_expectBack = {
    params ["_seconds", "_text"];
    [_seconds, {call test_fnc_phase == "done"}, _text + ": the sequence ends"] call test_fnc_expectWithin;
    sleep 1;
    private _unit = test_dead call test_fnc_unit;
    [call test_fnc_screen, test_cleanScreen, _text + ": nothing remains"] call test_fnc_expectEqual;
    ["view" call test_fnc_inspect get "kind", "player", _text + ": the view"] call test_fnc_expectEqual;
    private _usable = {[alive _this, isObjectHidden _this, simulationEnabled _this]};
    [_unit call _usable, [true, false, true], _text + ": alive, hidden, simulated on the server"] call test_fnc_expectEqual;
    [[test_dead, _usable, _unit] call rehearsal_fnc_on, [true, false, true], _text + ": and for the player"] call test_fnc_expectEqual;
    [{[isDamageAllowed player, FF_horror_soulRunning]} call test_fnc_dead, [true, false], _text + ": mortal, and no soul runs"] call test_fnc_expectEqual;
    [count ([_unit] call FF_horror_fnc_getSoul), 0, _text + ": the server knows"] call test_fnc_expectEqual;
    _unit
};

test_fnc_expectAt = {
    params ["_unit", "_place", "_tolerance", "_text"];
    [_unit distance2D _place, 0, _tolerance, _text] call test_fnc_expectNear;
};

sleep 2;
test_cleanScreen = call test_fnc_screen;
