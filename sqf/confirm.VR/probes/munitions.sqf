// Smoke grenades and smoke shells.

CONFIRM_shots = [];
["CAManBase", "fired", {CONFIRM_shots pushBack (_this select 6)}] call CBA_fnc_addClassEventHandler;

["smoke.thrown", "A throw reaches CBA's fired handler with a grenade, which comes to rest and stays.", {
    player addMagazine "SmokeShellPurple";
    player forceWeaponFire ["SmokeShellPurpleMuzzle", "SmokeShellPurpleMuzzle"];
    if !([{CONFIRM_shots isNotEqualTo []}, 5] call CONFIRM_fnc_waitFor) exitWith {[false, "no event"]};
    private _grenade = CONFIRM_shots select -1;
    CONFIRM_litter pushBack _grenade;
    sleep 1;
    private _rests = [{vectorMagnitude velocity _grenade < 0.1}, 15] call CONFIRM_fnc_waitFor;
    [_rests && {!isNull _grenade} && {local _grenade}, [_grenade, velocity _grenade, round (_grenade distance player)]]
}] call CONFIRM_fnc_probe;

["smoke.silent", "A smoke grenade raises no Explode.", {
    CONFIRM_hasExploded = false;
    private _grenade = "SmokeShell" createVehicle CONFIRM_yard;
    CONFIRM_litter pushBack _grenade;
    _grenade addEventHandler ["Explode", {CONFIRM_hasExploded = true}];
    sleep 4;
    [!CONFIRM_hasExploded, CONFIRM_hasExploded]
}] call CONFIRM_fnc_probe;

["smoke.shell", "A mortar's smoke shell raises SubmunitionCreated once, where it lands, and is then gone.", {
    CONFIRM_children = [];
    private _shell = createVehicle ["Smoke_82mm_AMOS_White", CONFIRM_yard vectorAdd [0, 0, 150], [], 0, "CAN_COLLIDE"];
    _shell addEventHandler ["SubmunitionCreated", {CONFIRM_children pushBack (_this select 1)}];
    _shell setVelocity [0, 0, -80];
    private _isGone = [{isNull _shell}, 10] call CONFIRM_fnc_waitFor;
    CONFIRM_litter append CONFIRM_children;
    private _seen = CONFIRM_children apply {[typeOf _x, round (_x distance CONFIRM_yard)]};
    [_isGone && {count _seen == 1} && {_seen select 0 select 1 < 20}, _seen]
}] call CONFIRM_fnc_probe;
