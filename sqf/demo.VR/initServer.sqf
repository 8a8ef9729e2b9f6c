clearItemCargoGlobal demo_crate;
clearWeaponCargoGlobal demo_crate;
clearMagazineCargoGlobal demo_crate;
clearBackpackCargoGlobal demo_crate;
{demo_crate addItemCargoGlobal [_x, 10]} forEach [
    "G_AirPurifyingRespirator_01_F",
    "U_B_CBRN_Suit_01_MTP_F",
    "ChemicalDetector_01_watch_F",
    "FF_Horror_Filter",
    "FF_Horror_SoulShield",
    "FirstAidKit"
];
demo_crate addBackpackCargoGlobal ["B_CombinationUnitRespirator_01_F", 4];
demo_crate addMagazineCargoGlobal ["30Rnd_65x39_caseless_mag", 40];

// Without the Contact DLC, a player cannot pick its gear up from the crate.
[demo_crate, "kit"] call FF_cbrn_fnc_cbrnAddStation;

demo_horde = [];
["FFATM_hordeSpawned", {
    params ["_units"];
    demo_horde append _units;
    (_units select {typeOf _x == "O_Soldier_VR_F"}) execVM "hunt.sqf";
}] call CBA_fnc_addEventHandler;

// Shells land upwind of the altar whenever a player asks for them there.
setWind [2, 0, true];
[] spawn {
    private _cloud = [["radius", 60], ["innerRadius", 50], ["duration", 90], ["growSeconds", 5], ["fadeSeconds", 15], ["drift", "wind"]];
    while {true} do {
        waitUntil {sleep 0.5; demo_cross getVariable ["demo_isAttackCalled", false]};
        [getPosASL demo_cross vectorAdd [-80, 0, 0], _cloud, 3, 8, 4] call FF_cbrn_fnc_cbrnBarrage;
        sleep 90;
        demo_cross setVariable ["demo_isAttackCalled", false, true];
    };
};

waitUntil {!isNil "demo_leaks"};
// The gas needs no script: each zone's module is synchronised with a trigger on demo_isSealed.
private _watchers = demo_leaks apply {
    _x spawn {
        waitUntil {sleep 0.5; _this getVariable ["demo_isSealed", false]};
        deleteMarker (vehicleVarName _this + "_area");
        (vehicleVarName _this + "_icon") setMarkerColor "ColorGreen";
        [_this] call FFATM_fnc_spawnHorde;
    };
};

waitUntil {sleep 2; _watchers findIf {!scriptDone _x} < 0};
// The last horde takes a moment to appear.
sleep 15;
waitUntil {sleep 2; demo_horde findIf {alive _x} < 0};
"END1" remoteExecCall ["BIS_fnc_endMission", 0, true];
