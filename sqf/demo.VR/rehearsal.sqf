// What the people do when ff-rehearse plays this mission. The game ignores this file.
#define MASK "G_AirPurifyingRespirator_01_F"
#define SPACE 57

private _tell = {diag_log text ("--- " + _this)};
private _unitOf = {[_this, {player}] call rehearsal_fnc_on};
private _walk = {
    params ["_player", "_position"];
    [_player, {player setPosATL _this}, _position] call rehearsal_fnc_on;
};
private _expectWithin = {
    params ["_seconds", "_condition", "_text"];
    private _limit = time + _seconds;
    waitUntil {sleep 0.25; time > _limit || _condition};
    [call _condition, _text] call rehearsal_fnc_expect;
};
// Wounds are ACE's where it is loaded, and otherwise the game's.
private _isHurt = {damage (_this call _unitOf) > 0 || {[_this, "wounds"] call rehearsal_fnc_inspect isNotEqualTo []}};
private _leak = getPosATL demo_leakNorth;
private _hasCompany = count allPlayers > 1;
sleep 2;
// Each cough would put a line on the timeline for everyone who hears it.
[0, {FF_cbrn_config set ["gasSounds", false]}] call rehearsal_fnc_on;

// Gas
if (_hasCompany) then {
    "Two players walk up to the north leak. Only player1 wears a mask." call _tell;
    [1, {player addGoggles MASK}] call rehearsal_fnc_on;
    [1, _leak vectorAdd [2, 0, 0]] call _walk;
} else {
    "player0 walks up to the north leak with no mask." call _tell;
};
[0, _leak vectorAdd [0, -2, 0]] call _walk;
[15, {0 call _isHurt}, "the gas wounds player0"] call _expectWithin;
if (_hasCompany) then {
    [([1, {[] call FF_cbrn_fnc_cbrnGetStatus}] call rehearsal_fnc_on) get "danger" > 0 && {!(1 call _isHurt)}, "player1 stands in the same gas unhurt"] call rehearsal_fnc_expect;
};

// The horde
private _audienceOf = {
    private _unit = _this call _unitOf;
    (([] call FFATM_fnc_getAudiences) select {_unit in (_x get "players")}) param [0, createHashMap]
};
// Those who stayed in the camp become an audience of their own after a few seconds.
waitUntil {sleep 0.5; count ((0 call _audienceOf) get "players") <= 2};
[FFATM_state get "mode" == "quiet", "the mood is quiet"] call rehearsal_fnc_expect;
"player0 seals the leak, and the noise brings a horde." call _tell;
[0, demo_leakNorth, "Seal the leak"] call rehearsal_fnc_interact;
[15, {demo_horde isNotEqualTo [] && {FFATM_state get "mode" == "combat"}}, "the mood turns to combat"] call _expectWithin;
// By default no AI walks on the stage.
{_x setPosATL (_leak getPos [8, 360 * _forEachIndex / count demo_horde])} forEach demo_horde;
sleep 8;

"A latecomer joins in the camp, far from the fight." call _tell;
private _late = [] call rehearsal_fnc_join;
sleep 8;
[[0, _late] apply {(_x call _audienceOf) get "mode"} isEqualTo ["combat", "quiet"], "the squad at the leak hears combat, and the camp quiet music"] call rehearsal_fnc_expect;

"The latecomer runs to help." call _tell;
[_late, _leak vectorAdd [0, -55, 0]] call _walk;
[15, {
    ([0] call rehearsal_fnc_hears) params ["_track", "_offset"];
    ([_late] call rehearsal_fnc_hears) params ["_lateTrack", "_lateOffset"];
    _track != "" && _lateTrack == _track && abs (_lateOffset - _offset) < 1
}, format ["player%1 hears the same track as player0, within a second", _late]] call _expectWithin;
[15, {FFATM_state get "mode" == "combat" && {FFATM_state get "source" == "auto"}}, "the horde's cue is over, and its threat keeps up the combat"] call _expectWithin;

"The squad beats the horde." call _tell;
// Killing them would put a line for each on the timeline.
{deleteVehicle _x} forEach demo_horde;
[60, {FFATM_state get "mode" == "quiet"}, "the mood is quiet again"] call _expectWithin;

// The soul
private _phase = {[0, {FF_horror_soulState get "phase"}] call rehearsal_fnc_on};
private _body = 0 call _unitOf;
format ["player0 dies of the wounds, and player%1 brings a soul shield.", _late] call _tell;
[0, {player setDamage 1}] call rehearsal_fnc_on;
[_late, getPosATL _body vectorAdd [1, 0, 0]] call _walk;
sleep 2;
[_late, _body, "FF_Horror_ApplyShield"] call rehearsal_fnc_interact;
[10, {"FF_Horror_SoulShield_Empty" in items _body}, "a shield is spent on the body"] call _expectWithin;

"player0 hammers Space to wake." call _tell;
[20, {[0, SPACE] call rehearsal_fnc_press; call _phase == "seek"}, "the soul leaves the body"] call _expectWithin;

"The soul flies to the altar, where rubble covers 6 m of ground." call _tell;
["blocked", getPosATL demo_cross, 6] call rehearsal_fnc_ground;
sleep 1;
[0, getPosATL demo_cross vectorAdd [0, 0, 1]] call rehearsal_fnc_fly;
[20, {call _phase == "done"}, "player0 lives again"] call _expectWithin;
private _distance = (0 call _unitOf) distance2D demo_cross;
[_distance > 6 && _distance <= 10, format ["player0 stands clear of the rubble, %1 m from the altar", round _distance]] call rehearsal_fnc_expect;

// The gas attack
private _patient = 0 call _unitOf;
private _status = {[0, {[] call FF_cbrn_fnc_cbrnGetStatus}] call rehearsal_fnc_on};
format ["Three gas shells land upwind of the altar. player%1 has a full kit, and player0 nothing.", _late] call _tell;
[_late, {
    // Each beep would put a line on the timeline.
    FF_cbrn_config set ["detectorVolume", 0];
    player addBackpack "B_Kitbag_rgr";
    [player] call FF_cbrn_fnc_cbrnEquip;
    player addItem MASK;
}] call rehearsal_fnc_on;
[_late, getPosATL _patient vectorAdd [1, 0, 0]] call _walk;
[0, demo_cross, "Call a gas attack"] call rehearsal_fnc_interact;
[30, {call _status get "danger" > 0}, "the cloud drifts onto them"] call _expectWithin;
if (isClass (configFile >> "CfgPatches" >> "ace_medical")) then {
    [60, {_patient getVariable ["ACE_isUnconscious", false]}, "player0 collapses"] call _expectWithin;
} else {
    [30, {0 call _isHurt}, "player0 is wounded"] call _expectWithin;
};
[_late, _patient, "FF_Horror_MaskPatient"] call rehearsal_fnc_interact;
[5, {call _status get "mode" == "filter"}, format ["player%1 puts a mask on them", _late]] call _expectWithin;
