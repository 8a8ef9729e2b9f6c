// Four squads of two, far apart, who play alike: they stand, and kill a zombie a second once they have
// had them close for a while. Nobody is Zeus.
#include "director.inc.sqf"

#define SECONDS 1200
#define LOOK_INTERVAL 2
#define CONTACT 60
#define ARMS_LENGTH 10

private _squads = [0, 1, 2, 3] apply {
    private _units = [2 * _x, 2 * _x + 1] apply {_x call test_fnc_unit};
    private _place = [3000 * (_x + 1), 3000, 0];
    {_x setPos _place} forEach _units;
    createHashMapFromArray [["number", 2 * _x], ["leader", _units select 0], ["phases", []], ["hordes", []], ["reached", []], ["fighting", 0], ["hasContact", false]]
};
test_squads = _squads;
sleep 15;
{_x set ["id", ((_x get "leader") call test_fnc_audienceOf) get "id"]} forEach _squads;
["FFATM_paceChanged", {
    params ["_id", "_new"];
    {if (_x get "id" == _id) then {(_x get "phases") pushBack [_new, time]}} forEach test_squads;
}] call CBA_fnc_addEventHandler;

private _early = 0;
private _untimely = 0;
private _most = 0;
for "_look" from 1 to SECONDS / LOOK_INTERVAL do {
    sleep LOOK_INTERVAL;
    private _hordes = [] call FFATM_fnc_getHordes;
    _most = _most max count flatten (_hordes apply {_x get "units"});
    {
        private _squad = _x;
        private _leader = _x get "leader";
        private _phase = ((_x get "phases") param [count (_x get "phases") - 1, ["build"]]) select 0;
        private _near = [];
        {
            private _own = (_x get "units") inAreaArray [_leader, 1000, 1000];
            if (_own isEqualTo []) then {continue};
            if ((_squad get "hordes") pushBackUnique (_x get "id") >= 0 && _phase != "build") then {_untimely = _untimely + 1};
            if (_own inAreaArray [_leader, CONTACT, CONTACT] isNotEqualTo []) then {_squad set ["hasContact", true]};
            private _close = _own inAreaArray [_leader, ARMS_LENGTH, ARMS_LENGTH];
            if (_close isNotEqualTo []) then {(_squad get "reached") pushBackUnique (_x get "id")};
            _near append _close;
        } forEach _hordes;

        // A rest has ended the last fight's music, so any other mood must wait for the next contact.
        private _mode = (_squad get "number") call test_fnc_modeOf;
        if (_phase == "rest" && _mode == "quiet") then {_squad set ["hasContact", false]};
        if (_mode != "quiet" && !(_squad get "hasContact")) then {_early = _early + 1};

        _squad set ["fighting", [(_squad get "fighting") + LOOK_INTERVAL, 0] select (_near isEqualTo [])];
        if (_squad get "fighting" > 10) then {{_x setDamage 1} forEach (_near select [0, LOOK_INTERVAL])};
    } forEach _squads;
};

{
    private _phases = _x get "phases";
    [(_phases select [0, 4]) apply {_x select 0}, ["peak", "fade", "rest", "build"], "a squad's first cycle"] call test_fnc_expectEqual;
    [(_phases select 3 select 1) - (_phases select 2 select 1), 120.5, 1, "with a full rest"] call test_fnc_expectNear;
    [count (_x get "reached") >= 2, format ["hordes reach it: %1", _x get "reached"]] call rehearsal_fnc_expect;
} forEach _squads;
private _counts = _squads apply {count (_x get "hordes")};
[2 * selectMin _counts >= selectMax _counts, format ["no squad gets fewer than half another's hordes: %1", _counts]] call rehearsal_fnc_expect;
[[_early, _untimely], [0, 0], "no music changes before contact, and no horde comes outside a build"] call test_fnc_expectEqual;
[_most <= 160, "the cap holds"] call rehearsal_fnc_expect;
