// The whole sequence as a player goes through it, three times running.
#include "soul.inc.sqf"

["Land_Church_01_V1_F", "CHURCH", [1200, 1000, 0]] call rehearsal_fnc_mapObject;
{
    // A new unit has a rifle and a radio anyway, so these show that the gear is the saved one.
    player addWeapon "launch_NLAW_F";
    player addItem "ItemRadio";
    player addGoggles "G_Respirator_white_F";
} call test_fnc_dead;
[count ([1, "Warning"] call test_fnc_warnings), 0, "no warning"] call test_fnc_expectEqual;

for "_life" from 1 to 3 do {
    [1, [1002, 1000, 0]] call test_fnc_move;
    0 call test_fnc_give;
    private _name = {name player} call test_fnc_dead;
    private _body = call test_fnc_kill;
    [{playerRespawnTime} call test_fnc_dead, 99999, 2, "the respawn is held"] call test_fnc_expectNear;
    [
        ["body", "class", "uid", "name", "facewear", "deathPosition", "spawnPosition", "phase", "ready", "earlyUnit", "shielded"] apply {_x call test_fnc_state},
        [_body, typeOf _body, getPlayerUID _body, _name, "G_Respirator_white_F", [1002, 1000, 10], [], "wake", false, objNull, false],
        "the snapshot"
    ] call test_fnc_expectEqual;

    private _view = "view" call test_fnc_inspect;
    [(_view get "position") distance2D _body, 3, 0.01, "the camera's radius"] call test_fnc_expectNear;
    [_view get "position" select 2, 1.8, 0.01, "the camera's height"] call test_fnc_expectNear;
    private _began = time;
    sleep 1;
    private _turn = (_body getDir ("view" call test_fnc_inspect get "position")) - (_body getDir (_view get "position"));
    [rad ((_turn + 360) % 360) / (time - _began), 1.8, 0.1, "the camera's speed"] call test_fnc_expectNear;
    _body setPosATL [1003, 1001, 0];
    sleep 0.5;
    [("view" call test_fnc_inspect get "position") distance2D [1003, 1001], 3, 0.01, "the camera follows a dragged body"] call test_fnc_expectNear;
    ["controls" call test_fnc_inspect select {_x get "idd" == 46} apply {_x get "class"}, ["RscStructuredText", "RscProgress"], "the bar"] call test_fnc_expectEqual;

    private _highest = 0;
    for "_press" from 1 to 30 do {
        [1, SPACE] call rehearsal_fnc_press;
        sleep 0.1;
        _highest = _highest max ("controls" call test_fnc_inspect select -1 get "progress");
    };
    [_highest, 0.3, 0.001, "the cap without a shield"] call test_fnc_expectNear;
    [{isNil {test_woke = [] call FF_horror_fnc_wakeSoul}; test_woke} call test_fnc_dead, false, "not awake"] call test_fnc_expectEqual;

    [[0, "drawings"] call rehearsal_fnc_inspect findIf {_name in (_x get "arguments" select 6)} >= 0, "the living see who waits"] call rehearsal_fnc_expect;
    [[0, _body, "FF_Horror_ApplyShield"] call rehearsal_fnc_interact, "the action is on offer"] call rehearsal_fnc_expect;
    sleep 2;
    [[0, 1] apply {_x call test_fnc_outcomes}, [["shielded"], ["shielded"]], "one outcome for both"] call test_fnc_expectEqual;
    [0 call test_fnc_unit call test_fnc_shields, [0, _life], "the helper paid"] call test_fnc_expectEqual;
    [!([0, _body, "FF_Horror_ApplyShield"] call rehearsal_fnc_interact), "the action is gone"] call rehearsal_fnc_expect;
    [[0, "drawings"] call rehearsal_fnc_inspect, [], "the mark is gone"] call test_fnc_expectEqual;

    [6, {[1, SPACE] call rehearsal_fnc_press; call test_fnc_phase == "rise"}, "mashing wakes"] call test_fnc_expectWithin;
    [{[] call FF_horror_fnc_wakeSoul} call test_fnc_dead, true, "awake"] call test_fnc_expectEqual;
    _began = time;
    sleep 1.5;
    private _orb = "localObjects" call test_fnc_inspect select {typeOf _x == "Sign_Sphere10cm_F"} select 0;
    [[1, {getPosATL _this select 2}, _orb] call rehearsal_fnc_on, 0.6, 0.06, "the orb is halfway up"] call test_fnc_expectNear;
    ["seek", 3] call test_fnc_expectPhase;
    [time - _began, 3.15, 0.3, "the rise's length"] call test_fnc_expectNear;
    ["layers" call test_fnc_inspect apply {_x get "effect"}, ["WHITE IN"], "the white fade"] call test_fnc_expectEqual;
    [{["IsInitialized"] call BIS_fnc_EGSpectator} call test_fnc_dead, true, "the spectator"] call test_fnc_expectEqual;

    // The church is 12 m wide, so its wall is at x = 1194.
    [1190, 1000, 2] call test_fnc_fly;
    sleep 2.5;
    [call test_fnc_phase, "seek", "4 m from the wall"] call test_fnc_expectEqual;
    _orb = "localObjects" call test_fnc_inspect select {typeOf _x == "Sign_Sphere10cm_F"} select 0;
    [[1, {_this distance [1190, 1000, 2]}, _orb] call rehearsal_fnc_on, 0, 1.5, "the orb follows the camera"] call test_fnc_expectNear;
    ["drawings" call test_fnc_inspect apply {_x get "arguments" select 1}, [[1200, 1000, 0]], "a line to the church"] call test_fnc_expectEqual;
    [1191.5, 1000, 2] call test_fnc_fly;
    ["arrival", 1] call test_fnc_expectPhase;
    ["view" call test_fnc_inspect get "kind", "camera", "a camera watches the arrival"] call test_fnc_expectEqual;
    sleep 1;
    [("orbPosition" call test_fnc_state) select 0, 1195.75, 0.6, "the orb is halfway there"] call test_fnc_expectNear;

    // A loadout is lost if it is set during a weapon switch.
    waitUntil {{alive player} call test_fnc_dead};
    [1, 0.5] call rehearsal_fnc_switchWeapon;
    private _unit = [3, "the loop"] call test_fnc_expectBack;
    [_unit, [1200, 1000], 10, "at the church"] call test_fnc_expectAt;
    [[weapons _unit, {_x == "ItemRadio"} count (assignedItems _unit + items _unit), goggles _unit], [["arifle_MX_F", "launch_NLAW_F"], 2, "G_Respirator_white_F"], "the gear is back, once"] call test_fnc_expectEqual;
    [[isNull _body, allMissionObjects "WeaponHolderSimulated"], [true, []], "the body and its rifle are gone"] call test_fnc_expectEqual;
    [{test_events} call test_fnc_dead, ["started", "wake", "rise", "seek", "arrival", "ready", "done", "ended"], "each event once"] call test_fnc_expectEqual;
    {test_events = []} call test_fnc_dead;
};
