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

demo_horde = [];
demo_hordesDone = 0;
["FFATM_hordeSpawned", {
    params ["_units"];
    demo_horde append _units;
    demo_hordesDone = demo_hordesDone + 1;
    (_units select {typeOf _x == "O_Soldier_VR_F"}) execVM "hunt.sqf";
}] call CBA_fnc_addEventHandler;
// A horde that finds no ground must not keep the mission from ending.
["FFATM_requestRefused", {demo_hordesDone = demo_hordesDone + 1}] call CBA_fnc_addEventHandler;

waitUntil {!isNil "demo_leaks"};
// The gas needs no script: each zone's module is synchronised with a trigger on demo_isSealed.
{
    _x spawn {
        waitUntil {sleep 0.5; _this getVariable ["demo_isSealed", false]};
        deleteMarker (vehicleVarName _this + "_area");
        (vehicleVarName _this + "_icon") setMarkerColor "ColorGreen";
        [_this] call FFATM_fnc_spawnHorde;
    };
} forEach demo_leaks;

waitUntil {sleep 2; demo_hordesDone >= count demo_leaks && {demo_horde findIf {alive _x} < 0}};
"END1" remoteExecCall ["BIS_fnc_endMission", 0, true];
