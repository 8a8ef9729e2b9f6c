// Grenades, barrages and clouds, in a wind that changes.

// No cloud of an action lasts longer.
#define LONGEST_CLOUD 12
#define WITNESS_ORIGIN [4000, 3000, 0]

// One cloud drifts through the whole night. It is so wide that its danger tells where its centre is.
setWind [3, 1, true];
["witness", [["position", WITNESS_ORIGIN], ["radius", 1900], ["duration", 3000], ["drift", "wind"], ["agent", "tear"]]]
    call FF_cbrn_fnc_cbrnAddZone;

// A soldier breathes whatever comes.
(createGroup west) createUnit ["B_Soldier_F", [1005, 1005, 0], [], 0, "CAN_COLLIDE"];

test_lastCloudAt = 0;
test_fnc_cloud = {
    test_lastCloudAt = time;
    private _agents = ["toxic", "tear", "nerve", "asphyxiant"];
    [
        ["radius", 40], ["duration", 2 + _amount * (LONGEST_CLOUD - 2)], ["growSeconds", _first], ["fadeSeconds", 1],
        ["drift", ["wind", [4, -2]] select (_first % 2)], ["agent", _agents select _second]
    ]
};

test_actions insert [
    ["throwGrenade", {
        test_lastCloudAt = time;
        private _magazine = ["FF_Horror_GasGrenade", "FF_Horror_TearGrenade"] select (_amount < 0.5);
        if !([_player, {alive player && {player canAdd _this}}, _magazine] call test_fnc_on) exitWith {};
        [_player, {player addMagazine _this}, _magazine] call test_fnc_on;
        [_player, _magazine, (_player call test_fnc_unit) getPos [30 * _amount, 90 * _second]] call rehearsal_fnc_throw;
    }],
    ["maskPatient", {
        private _patient = _other call test_fnc_unit;
        if (!alive _patient || !(_player call test_fnc_isBack)) exitWith {};
        [_player, {
            player addItem "G_AirPurifyingRespirator_01_F";
            player setPosASL (getPosASL _this vectorAdd [1, 0, 0]);
        }, _patient] call test_fnc_on;
        [_player, _patient, "FF_Horror_MaskPatient"] call rehearsal_fnc_interact;
    }],
    ["changeWind", {setWind [10 * _amount - 5, _second - 1.5, true]}],
    ["addCloud", {
        private _place = ["position", getPosASL (_player call test_fnc_unit)];
        [format ["cloud %1", _second], (call test_fnc_cloud) + [_place]] call FF_cbrn_fnc_cbrnAddZone;
    }],
    ["barrage", {[getPosASL (_player call test_fnc_unit), call test_fnc_cloud, 3, 50, 2] call FF_cbrn_fnc_cbrnBarrage}]
];

test_promises pushBack {
    if (test_isServerDead) exitWith {["witness"] call FF_cbrn_fnc_cbrnRemoveZone};
    // A throw may have been held up by lag, and then burns its fuse.
    sleep (((test_lastCloudAt max test_troubledUntil) + 8 + LONGEST_CLOUD - time) max 0);
    private _machines = (test_present - test_withDeadLibrary) + test_headless;
    private _ids = [keys call FF_cbrn_fnc_cbrnGetZones];
    _ids append (_machines apply {[_x, {keys call FF_cbrn_fnc_cbrnGetZones}] call test_fnc_on});
    private _isOnlyWitness = _ids findIf {_x isNotEqualTo ["witness"]} < 0;
    [_isOnlyWitness, format ["no cloud outlives its duration: %1", _ids]] call rehearsal_fnc_expect;

    // Every machine asks for the danger at two places, at the same moment. 0.1 is 19 m.
    private _ask = {
        test_answers = [-1, -1];
        [WITNESS_ORIGIN vectorAdd [-500, 0, 12], {test_answers set [0, _this]}] call FF_cbrn_fnc_cbrnGetDanger;
        [WITNESS_ORIGIN vectorAdd [0, -500, 12], {test_answers set [1, _this]}] call FF_cbrn_fnc_cbrnGetDanger;
    };
    private _answers = [];
    [LONGEST_RETRY, {
        call _ask;
        {[_x, _ask] call test_fnc_on} forEach _machines;
        // The two questions take turns with a tick, and each needs a round trip of up to 0.8 s.
        sleep 3;
        _answers = [test_answers] + (_machines apply {[_x, {test_answers}] call test_fnc_on});
        selectMin test_answers >= 0 && {_answers findIf {(_x + [0]) vectorDistance (test_answers + [0]) > 0.1} < 0}
    }, {format ["all machines agree on where a cloud is: %1", _answers]}] call test_fnc_within;

    // Nerve gas stays on a player, and the promises that follow expect clean air.
    {[_x call test_fnc_unit] call FF_cbrn_fnc_cbrnDecontaminate} forEach test_present;
    ["witness"] call FF_cbrn_fnc_cbrnRemoveZone;
};
