// The modules in mission.sqm set up all three systems. These are the settings that they lack.

demo_leaks = [demo_leakNorth, demo_leakEast];

FF_cbrn_config = createHashMapFromArray [["visibleGas", true], ["gasSounds", true], ["collapseDose", 40]];

// Alone, nobody can shield you: do not wait long for it.
FF_horror_config = createHashMapFromArray [["wipeTimeout", 5]];

// The base game's VR entities, joined by WebKnight's zombies where that mod is loaded.
private _pool = ["O_Soldier_VR_F", "Zombie_O_RA_Civ", "Zombie_O_RC_Civ"] select {isClass (configFile >> "CfgVehicles" >> _x)};
FFATM_config = createHashMapFromArray [
    // Squads that split up get their own music. The map is small, so they need not go far.
    ["scope", "proximity"],
    ["audienceJoin", 60],
    ["audienceSplit", 100],
    ["hordePools", [["default", _pool]]],
    // VR has no cover, so only the fog can hide a horde's arrival.
    ["hordeSightRange", 70],
    ["hordeSearchRadius", 110]
];
