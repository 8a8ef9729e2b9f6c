// Other mods. Each probe is skipped where its mod is absent.

CONFIRM_hasAce = missionNamespace getVariable ["ace_medical_enabled", false];

["ace.wounds", "A scripted burn raises ace_medical_woundReceived with [unit, [[amount, part]]].", {
    if (!CONFIRM_hasAce) exitWith {"ACE medical is absent"};
    private _unit = [] call CONFIRM_fnc_makeUnit;
    sleep 1;
    CONFIRM_wound = [];
    private _handler = ["ace_medical_woundReceived", {CONFIRM_wound = +_this}] call CBA_fnc_addEventHandler;
    [_unit, 0.15, "Body", "burn"] call ace_medical_fnc_addDamageToUnit;
    ["ace_medical_woundReceived", _handler] call CBA_fnc_removeEventHandler;
    CONFIRM_wound params [["_hurt", objNull], ["_damages", []]];
    private _first = _damages param [0, []];
    [_hurt isEqualTo _unit && {_first param [0, 0] isEqualTo 0.15} && {alive _unit}, CONFIRM_wound]
}] call CONFIRM_fnc_probe;

["ace.pain", "adjustPainLevel adds to the pain.", {
    if (!CONFIRM_hasAce) exitWith {"ACE medical is absent"};
    private _unit = [] call CONFIRM_fnc_makeUnit;
    sleep 1;
    {[_unit, _x] call ace_medical_fnc_adjustPainLevel} forEach [0.2, 0.2];
    private _pain = _unit getVariable ["ace_medical_pain", -1];
    [abs (_pain - 0.4) < 0.05, _pain]
}] call CONFIRM_fnc_probe;

["ace.unconscious", "setUnconscious sets ACE_isUnconscious, and lifeState says so too.", {
    if (!CONFIRM_hasAce) exitWith {"ACE medical is absent"};
    private _unit = [] call CONFIRM_fnc_makeUnit;
    sleep 1;
    [_unit, true, 30] call ace_medical_fnc_setUnconscious;
    sleep 1;
    private _seen = [_unit getVariable ["ACE_isUnconscious", false], lifeState _unit];
    [_seen isEqualTo [true, "INCAPACITATED"], _seen]
}] call CONFIRM_fnc_probe;

["ace.music", "With ace_common_allowFadeMusic off, ACE leaves the music volume alone.", {
    if (isNil "ace_common_allowFadeMusic") exitWith {"ACE is absent"};
    private _before = [ace_common_allowFadeMusic, musicVolume];
    ace_common_allowFadeMusic = false;
    0 fadeMusic 0.25;
    sleep 2.5;
    private _volume = musicVolume;
    _before params ["_wasAllowed", "_oldVolume"];
    ace_common_allowFadeMusic = _wasAllowed;
    0 fadeMusic _oldVolume;
    [abs (_volume - 0.25) < 0.01, _volume]
}] call CONFIRM_fnc_probe;

["tfar.spectator", "TFAR_fnc_forceSpectator keeps its state in a variable on the unit.", {
    if (isNil "TFAR_fnc_forceSpectator") exitWith {"TFAR is absent"};
    [player, true] call TFAR_fnc_forceSpectator;
    private _flags = ["TFAR_forceSpectator", "tf_forceSpectator"] select {player getVariable [_x, false]};
    [player, false] call TFAR_fnc_forceSpectator;
    [_flags isNotEqualTo [], _flags]
}] call CONFIRM_fnc_probe;

["acre.spectator", "acre_api_fnc_setSpectator turns spectator voice on and off.", {
    if (isNil "acre_api_fnc_setSpectator") exitWith {"ACRE2 is absent"};
    private _seen = [true, false] apply {
        [_x] call acre_api_fnc_setSpectator;
        call acre_api_fnc_isSpectator
    };
    [_seen isEqualTo [true, false], _seen]
}] call CONFIRM_fnc_probe;

CONFIRM_hasWbk = isClass (configFile >> "CfgPatches" >> "WBK_ZombieCreatures");

["wbk.order", "A new WBK zombie is marked as one and drops its first order, but follows a later one.", {
    if (!CONFIRM_hasWbk) exitWith {"WBK is absent"};
    private _zombie = ["Zombie_O_RA_Civ", east] call CONFIRM_fnc_makeUnit;
    private _metres = [0, 1] apply {
        _zombie doMove (CONFIRM_yard vectorAdd [0, 200, 0]);
        sleep 7;
        round (_zombie distance2D CONFIRM_yard)
    };
    _metres params ["_first", "_second"];
    private _isMarked = !isNil {_zombie getVariable "WBK_AI_ISZombie"};
    [_isMarked && {_first < 6} && {_second > _first + 5}, [_isMarked, _metres]]
}] call CONFIRM_fnc_probe;

["wbk.chase", "It chases a revealed enemy within WBK_Zombies_MoveDistanceLimit, and not one beyond.", {
    if (!CONFIRM_hasWbk) exitWith {"WBK is absent"};
    private _limit = missionNamespace getVariable ["WBK_Zombies_MoveDistanceLimit", "nil"];
    if !(_limit isEqualType 0) exitWith {[false, _limit]};
    private _prey = ["B_Soldier_unarmed_F"] call CONFIRM_fnc_makeUnit;
    _prey disableAI "MOVE";
    private _starts = [_limit / 2, _limit + 50];
    private _zombies = _starts apply {["Zombie_O_RA_Civ", east, [0, _x, 0]] call CONFIRM_fnc_makeUnit};
    sleep 2;
    {_x reveal [_prey, 4]} forEach _zombies;
    sleep 8;
    (_starts vectorDiff (_zombies apply {_x distance2D _prey})) params ["_near", "_far"];
    [_near > 5 && {_far < 5}, [_limit, round _near, round _far]]
}] call CONFIRM_fnc_probe;
