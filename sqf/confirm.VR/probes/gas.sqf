// The mod's own munitions, and what its actions on a friend rely on. The first cloud starts CBRN.

// Waits for clouds, removes them, and returns how far each began from a position.
CONFIRM_fnc_collectClouds = {
    params ["_locate", "_seconds"];
    [{count ([] call FF_cbrn_fnc_cbrnGetZones) > 0}, _seconds] call CONFIRM_fnc_waitFor;
    private _clouds = values ([] call FF_cbrn_fnc_cbrnGetZones);
    private _metres = _clouds apply {round ((_x get "position") distance2D call _locate)};
    sleep 3;
    private _ids = keys ([] call FF_cbrn_fnc_cbrnGetZones);
    {[_x] call FF_cbrn_fnc_cbrnRemoveZone} forEach _ids;
    [count _ids, _metres param [0, -1]]
};

["gas.grenade", "The mod's grenade can be thrown, holds a variable, and makes one cloud where it lies.", {
    if (!isServer) exitWith {"only the server removes a cloud"};
    CONFIRM_shots = [];
    player addMagazine "FF_Horror_TearGrenade";
    player forceWeaponFire ["FF_Horror_TearGrenadeMuzzle", "FF_Horror_TearGrenadeMuzzle"];
    if !([{CONFIRM_shots isNotEqualTo []}, 5] call CONFIRM_fnc_waitFor) exitWith {[false, "no throw"]};
    CONFIRM_litter append CONFIRM_shots;
    (CONFIRM_shots select -1) setVariable ["CONFIRM_kept", true];

    private _seen = [{CONFIRM_shots select -1}, 20] call CONFIRM_fnc_collectClouds;
    _seen pushBack (CONFIRM_shots select -1 getVariable ["CONFIRM_kept", false]);
    _seen params ["_count", "_metres", "_isKept"];
    [_count == 1 && _metres < 5 && _isKept, _seen]
}] call CONFIRM_fnc_probe;

["gas.mortar", "AI fire the mod's round from a mortar, and it makes one cloud near their mark.", {
    if (!isServer) exitWith {"only the server removes a cloud"};
    private _mortar = "B_Mortar_01_F" createVehicle CONFIRM_yard;
    private _gunner = [] call CONFIRM_fnc_makeUnit;
    CONFIRM_litter pushBack _mortar;
    _gunner moveInGunner _mortar;
    _mortar addMagazineTurret ["FF_Horror_8Rnd_82mm_Gas", [0]];
    sleep 1;
    CONFIRM_mark = CONFIRM_yard vectorAdd [0, 400, 0];
    _gunner doArtilleryFire [CONFIRM_mark, "FF_Horror_8Rnd_82mm_Gas", 1];

    private _seen = [{CONFIRM_mark}, 90] call CONFIRM_fnc_collectClouds;
    _seen params ["_count", "_metres"];
    [_count == 1 && _metres < 150, _seen]
}, 100] call CONFIRM_fnc_probe;

["gas.spareMask", "items lists a spare mask but not the worn one, and CBA_fnc_removeItem takes only the spare.", {
    private _mask = "G_AirPurifyingRespirator_01_F";
    private _unit = [] call CONFIRM_fnc_makeUnit;
    sleep 1;
    _unit addBackpack "B_AssaultPack_mcamo";
    _unit linkItem _mask;
    _unit addItem _mask;
    private _seen = [{_x == _mask} count items _unit, [_unit, _mask] call CBA_fnc_removeItem];
    _seen append [{_x == _mask} count items _unit, goggles _unit];
    [_seen isEqualTo [1, true, 0, _mask], _seen]
}] call CONFIRM_fnc_probe;
