// Weather, searches, units and their gear.

["fog.params", "fogParams gives back the value, decay and base of setFog.", {
    if (!isServer) exitWith {"only the server sets the fog"};
    0 setFog [0.3, 0.05, 20];
    sleep 1;
    private _seen = fogParams;
    0 setFog [0, 0, 0];
    [_seen vectorDistance [0.3, 0.05, 20] < 0.02, _seen]
}] call CONFIRM_fnc_probe;

["wind.vector", "wind gives [east, north] in m/s, as setWind set it.", {
    if (!isServer) exitWith {"only the server sets the wind"};
    setWind [4, -2, true];
    sleep 1;
    private _seen = wind;
    setWind [0, 0, true];
    [_seen distance2D [4, -2] < 0.5, _seen]
}] call CONFIRM_fnc_probe;

["search.ground", "findEmptyPosition ignores the height that it is given, and answers at ground level.", {
    private _spot = (CONFIRM_yard vectorAdd [0, 0, 30]) findEmptyPosition [0, 10, "B_Soldier_F"];
    [_spot isNotEqualTo [] && {abs (_spot select 2) < 0.5}, _spot]
}] call CONFIRM_fnc_probe;

["search.hidden", "nearEntities finds a hidden, frozen unit.", {
    private _unit = [] call CONFIRM_fnc_makeUnit;
    _unit hideObject true;
    _unit enableSimulation false;
    sleep 0.5;
    private _found = CONFIRM_yard nearEntities ["CAManBase", 10];
    [_unit in _found, _found]
}] call CONFIRM_fnc_probe;

["search.mixed", "inAreaArrayIndexes takes objects and positions at once, and a deleted object equals objNull.", {
    private _units = [0, 1] apply {[] call CONFIRM_fnc_makeUnit};
    deleteVehicle (_units select 0);
    sleep 1;
    private _found = (_units + [CONFIRM_yard, CONFIRM_home]) inAreaArrayIndexes [CONFIRM_yard, 50, 50];
    [_found isEqualTo [1, 2] && objNull in _units, [_found, objNull in _units]]
}] call CONFIRM_fnc_probe;

["ai.reveal", "reveal gives a local unit full knowledge of an enemy.", {
    private _hunter = ["O_Soldier_unarmed_F", east] call CONFIRM_fnc_makeUnit;
    private _prey = ["B_Soldier_unarmed_F", west, [0, 300, 0]] call CONFIRM_fnc_makeUnit;
    _hunter reveal [_prey, 4];
    sleep 1;
    private _known = _hunter knowsAbout _prey;
    [_known > 3, _known]
}] call CONFIRM_fnc_probe;

["ai.groups", "A group made to be deleted when empty is gone soon after its last unit.", {
    private _unit = [] call CONFIRM_fnc_makeUnit;
    private _group = group _unit;
    deleteVehicle _unit;
    private _isGone = [{isNull _group}, 10] call CONFIRM_fnc_waitFor;
    [_isGone, _isGone]
}] call CONFIRM_fnc_probe;

["unit.identity", "A unit's hashValue stays as it moves and changes group, and a group has one netId.", {
    private _units = [0, 1] apply {[] call CONFIRM_fnc_makeUnit};
    private _before = _units apply {hashValue _x};
    _units joinSilent createGroup [west, true];
    {_x setPosATL (getPosATL _x vectorAdd [0, 20, 0])} forEach _units;
    sleep 1;
    (_units apply {group _x call BIS_fnc_netId}) params ["_first", "_second"];
    private _after = _units apply {hashValue _x};
    [_after isEqualTo _before && _first == _second, [_before, _after, _first, _second]]
}] call CONFIRM_fnc_probe;

["vehicle.landed", "getPos puts a landed helicopter under 3 m.", {
    private _helicopter = "B_Heli_Light_01_F" createVehicle CONFIRM_yard;
    CONFIRM_litter pushBack _helicopter;
    sleep 1;
    getPos _helicopter params ["", "", "_height"];
    [_height < 3, _height]
}] call CONFIRM_fnc_probe;

["unit.traits", "getUnitTrait gives a number for a coefficient that no script has set.", {
    private _trait = [([] call CONFIRM_fnc_makeUnit) getUnitTrait "loadCoef"] param [0, "nil"];
    [_trait isEqualType 0, _trait]
}] call CONFIRM_fnc_probe;

["unit.damage", "setDamage raises every hit point, and a limb can then be healed without healing the unit.", {
    private _unit = [] call CONFIRM_fnc_makeUnit;
    _unit setDamage 0.6;
    private _raised = _unit getHitPointDamage "HitLegs";
    _unit setHitPointDamage ["HitLegs", 0];
    private _seen = [_raised, _unit getHitPointDamage "HitLegs", damage _unit];
    [_seen vectorDistance [0.6, 0, 0.6] < 0.05, _seen]
}] call CONFIRM_fnc_probe;

["unit.parts", "After setDamage, setHitIndex gives each hit point its old damage back.", {
    private _unit = [] call CONFIRM_fnc_makeUnit;
    getAllHitPointsDamage _unit params ["", "", "_before"];
    _unit setDamage 0.6;
    {_unit setHitIndex [_forEachIndex, _x]} forEach _before;
    private _seen = [_unit getHitPointDamage "HitLegs", damage _unit, 0];
    [_seen vectorDistance [0, 0.6, 0] < 0.05, _seen select [0, 2]]
}] call CONFIRM_fnc_probe;

["gear.hoses", "The game's hose script swaps the NATO respirator for its _nofilter_ class, and shows a hose.", {
    private _unit = [] call CONFIRM_fnc_makeUnit;
    _unit addBackpack "B_SCBA_01_F";
    _unit linkItem "G_AirPurifyingRespirator_01_F";
    _unit call BIN_fnc_CBRNHoseInit;
    sleep 0.5;
    private _hose = getObjectTextures backpackContainer _unit param [1, ""];
    ["nofilter" in goggles _unit && {_hose != ""}, [goggles _unit, _hose]]
}] call CONFIRM_fnc_probe;

["gear.containers", "setUnitLoadout makes a new backpack, which has lost the old one's variables.", {
    private _unit = [] call CONFIRM_fnc_makeUnit;
    _unit addBackpack "B_SCBA_01_F";
    backpackContainer _unit setVariable ["CONFIRM_minutes", 5];
    _unit setUnitLoadout getUnitLoadout _unit;
    sleep 0.5;
    private _seen = [backpack _unit, backpackContainer _unit getVariable ["CONFIRM_minutes", "lost"]];
    [_seen isEqualTo ["B_SCBA_01_F", "lost"], _seen]
}] call CONFIRM_fnc_probe;
