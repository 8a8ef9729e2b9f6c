// What only eyes and ears can tell. These run the mod itself.

["looks.fog", "Was the fog thick on the ground, and all but gone once the camera stood 40 m above it?", {
    if (!isServer) exitWith {"only the server sets the fog"};
    // By value * exp(-decay * (height - base)), 40 m up there is a fiftieth of it.
    0 setFog [0.9, 0.1, getPosASL player select 2];
    private _camera = "camera" camCreate (CONFIRM_home vectorAdd [0, 0, 2]);
    _camera cameraEffect ["Internal", "Back"];
    sleep 3;
    _camera camSetPos (CONFIRM_home vectorAdd [0, 0, 40]);
    _camera camCommit 5;
    sleep 8;
    _camera cameraEffect ["Terminate", "Back"];
    camDestroy _camera;
    0 setFog [0, 0, 0];
}] call CONFIRM_fnc_question;

["looks.gas", "You stand in gas. Do you see it drift around you?", {
    FF_cbrn_config = createHashMapFromArray [
        ["visibleGas", true],
        ["damageAmount", 0],
        ["zones", [createHashMapFromArray [["position", getPosASL player], ["radius", 60], ["innerRadius", 50]]]]
    ];
    player forceAddUniform "U_B_CBRN_Suit_01_MTP_F";
    player addBackpack "B_SCBA_01_F";
    {player linkItem _x} forEach ["G_AirPurifyingRespirator_01_F", "ChemicalDetector_01_watch_F"];
    [] call FF_cbrn_fnc_cbrnStart;
    sleep 3;
    [player, "B_SCBA_01_F"] call FF_cbrn_fnc_cbrnUseItem;
    sleep 3;
}] call CONFIRM_fnc_question;

["looks.bar", "Is there a bar with your air supply, clear of the game's own displays?"] call CONFIRM_fnc_question;
["looks.hose", "In third person, does a hose run from the tank to your mask?"] call CONFIRM_fnc_question;
["looks.detector", "Does the detector beep, and show a number in place of your watch?"] call CONFIRM_fnc_question;

["looks.blur", "Your mask is off. Does the view blur?", {
    removeGoggles player;
    sleep 10;
}] call CONFIRM_fnc_question;

["looks.cough", "Do you cough?", {
    FF_cbrn_config set ["gasSounds", true];
    sleep 6;
}] call CONFIRM_fnc_question;

["looks.cloud", "Ahead, did you hear three rounds land, and do their clouds grow and drift off to the east?", {
    if (!isServer) exitWith {"only the server orders a barrage"};
    FF_cbrn_config set ["zones", []];
    player setDir 0;
    private _cloud = [["radius", 25], ["growSeconds", 5], ["duration", 40], ["fadeSeconds", 15], ["drift", [2, 0]]];
    [CONFIRM_home vectorAdd [0, 120, 0], _cloud, 3, 30, 4] call FF_cbrn_fnc_cbrnBarrage;
    sleep 12;
}] call CONFIRM_fnc_question;

["looks.help", "Can you put a mask on the soldier ahead, from ACE's menu or else the scroll menu?", {
    private _friend = [] call CONFIRM_fnc_makeUnit;
    _friend disableAI "MOVE";
    _friend setPosATL (player modelToWorld [0, 2, 0]);
    _friend addBackpack "B_AssaultPack_mcamo";
    _friend addItem "G_AirPurifyingRespirator_01_F";
}] call CONFIRM_fnc_question;
[] call FF_cbrn_fnc_cbrnStop;

["looks.music", "Do you hear combat music, and are the screen's edges darker?", {
    if (!isServer) exitWith {"only the server starts the director"};
    [] call FFATM_fnc_start;
    sleep 2;
    ["mood", "combat", 300] call FFATM_fnc_zeusRequest;
    sleep 8;
}] call CONFIRM_fnc_question;
if (isServer) then {[] call FFATM_fnc_stop};

["looks.zeus", "Zeus opened, the view jumped far off, and came back. Could you then move Zeus's camera?", {
    if (!isServer) exitWith {"only the server makes a curator"};
    private _module = ["ModuleCurator_F", sideLogic] call CONFIRM_fnc_makeUnit;
    player assignCurator _module;
    sleep 2;
    openCuratorInterface;
    if !([{!isNull curatorCamera}, 5] call CONFIRM_fnc_waitFor) exitWith {"Zeus did not open"};

    private _camera = "camera" camCreate (CONFIRM_yard vectorAdd [0, 0, 50]);
    _camera cameraEffect ["Internal", "Back"];
    sleep 2;
    _camera cameraEffect ["Terminate", "Back"];
    camDestroy _camera;
    curatorCamera cameraEffect ["Internal", "Back"];
    sleep 8;
    findDisplay 312 closeDisplay 2;
    unassignCurator _module;
}] call CONFIRM_fnc_question;

["looks.soul", "Did you see your body, a wake bar and then an orb, with no blur, and could you fly the orb?", {
    if !(isServer && isMultiplayer) exitWith {"it needs a hosted game"};
    FF_horror_config = createHashMapFromArray [["wipeTimeout", 3]];
    CONFIRM_altar = "Land_Campfire_F" createVehicle (CONFIRM_home vectorAdd [0, 30, 0]);
    [CONFIRM_altar] call FF_horror_fnc_addAltar;
    [player] joinSilent createGroup [independent, true];
    hintSilent "You are about to die. Wake with Space. Open and close the pause menu, then fly to the campfire.";
    sleep 6;

    private _body = player;
    CONFIRM_loadout = getUnitLoadout _body;
    _body setDamage 1;
    CONFIRM_prompt = "Wake, and fly to the campfire.";
    private _fnc_isBack = {!isNil "FF_horror_soulState" && {FF_horror_soulState get "phase" == "done"}};
    CONFIRM_isBack = [_fnc_isBack, 180] call CONFIRM_fnc_waitFor;
    CONFIRM_prompt = "";
    sleep 2;
    if (!alive player) then {setPlayerRespawnTime 0};
}] call CONFIRM_fnc_question;

["soul.return", "After the mod's own respawn, the player stands at the altar with the same gear.", {
    if (isNil "CONFIRM_isBack") exitWith {"the soul did not fly"};
    // Assigned items are left out, since a radio mod swaps its radios.
    private _fnc_worn = {_this select [0, 6] apply {_x param [0, ""]}};
    private _seen = [CONFIRM_isBack, round (player distance2D CONFIRM_altar), getUnitLoadout player call _fnc_worn];
    _seen params ["_isBack", "_metres", "_worn"];
    [_isBack && {_metres < 25} && {_worn isEqualTo (CONFIRM_loadout call _fnc_worn)}, _seen]
}] call CONFIRM_fnc_probe;

["looks.pause", "While you were a soul, did Escape open the pause menu, with Abort on offer?", {
    if (isNil "CONFIRM_isBack") exitWith {"the soul did not fly"};
}] call CONFIRM_fnc_question;

["looks.return", "Is the view normal again, with no tint, and can you move?", {
    if (isNil "CONFIRM_isBack") exitWith {"the soul did not fly"};
}] call CONFIRM_fnc_question;
