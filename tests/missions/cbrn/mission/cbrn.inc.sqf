#include "helpers.inc.sqf"
#define APR "G_AirPurifyingRespirator_01_F"
#define APR_EMPTY "G_AirPurifyingRespirator_01_nofilter_F"
#define TANK "B_SCBA_01_F"
#define SUIT "U_B_CBRN_Suit_01_MTP_F"
#define EQUAL call test_fnc_expectEqual
#define NEAR call test_fnc_expectNear
#define EXPECT call rehearsal_fnc_expect
// Long enough for a change to go through two relayed ticks.
#define SETTLE sleep 1.6

test_hasAce = isClass (configFile >> "CfgPatches" >> "ace_medical");
test_fnc_here = {[0, _this] call rehearsal_fnc_on};
test_fnc_look = {[0, _this] call rehearsal_fnc_inspect};
test_fnc_status = {({[] call FF_cbrn_fnc_cbrnGetStatus} call test_fnc_here) get _this};
test_fnc_variable = {[0, {player getVariable ("FF_horror_cbrn" + _this)}, _this] call rehearsal_fnc_on};
test_fnc_packMinutes = {{backpackContainer player getVariable ["FF_horror_cbrnMinutes", -1]} call test_fnc_here};
test_fnc_use = {[0, 0 call test_fnc_unit, "FF_Horror_" + _this] call rehearsal_fnc_interact};
test_fnc_blurs = {"ppEffects" call test_fnc_look select {_x get "type" == "DynamicBlur" && {_x get "priority" >= 0}} apply {_x get "values" select 0}};
test_fnc_events = {({test_events} call test_fnc_here) select {_x select 0 == "FF_cbrn_" + _this} apply {_x select 1}};
test_fnc_borrowed = {{[player getUnitTrait "loadCoef", player getVariable ["tf_sendingDistanceMultiplicator", 1]]} call test_fnc_here};

test_fnc_configure = {[0, {FF_cbrn_config = createHashMapFromArray _this}, _this] call rehearsal_fnc_on};
test_fnc_set = {[0, {FF_cbrn_config set _this}, _this] call rehearsal_fnc_on};
test_fnc_gas = {["zones", [[["position", [1000, 1000, 10]], ["radius", 500], ["innerRadius", 500], ["strength", _this]]]] call test_fnc_set};

// The exact answer of a getter, through its callback.
test_fnc_get = {
    params ["_getter", "_subject", ["_player", 0]];
    [_player, {
        test_answer = nil;
        [_this select 1, {test_answer = _this}] call (missionNamespace getVariable ("FF_cbrn_fnc_cbrnGet" + (_this select 0)));
        waitUntil {!isNil "test_answer"};
        test_answer
    }, [_getter, _subject]] call rehearsal_fnc_on
};
test_fnc_expectDanger = {
    params ["_at", "_expected", "_text", ["_player", 0]];
    [["Danger", _at, _player] call test_fnc_get, _expected, 0.01, _text] NEAR;
};
test_fnc_expectProtection = {
    params ["_mode", "_minutes", "_text"];
    private _found = ["Protection", 0 call test_fnc_unit] call test_fnc_get;
    [_found get "mode", _mode, _text] EQUAL;
    [_found get "minutes", _minutes, 0.15, _text + ", minutes"] NEAR;
};
test_fnc_damage = {
    if (!test_hasAce) exitWith {{damage player} call test_fnc_here};
    private _total = 0;
    {_total = _total + (_x select 0)} forEach ("wounds" call test_fnc_look);
    _total
};
test_fnc_respawn = {
    private _body = 0 call test_fnc_unit;
    [10, {private _unit = 0 call test_fnc_unit; _unit != _body && alive _unit}, "respawns"] call test_fnc_expectWithin;
};

SETTLE;
