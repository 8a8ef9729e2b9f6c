FFATM_config = createHashMapFromArray [
    ["extraTracks", [
        createHashMapFromArray [["key", "intro"], ["class", "MyIntro"]],
        createHashMapFromArray [["key", "drone"], ["class", "MyDrone"]],
        createHashMapFromArray [["key", "chase"], ["class", "MyChase"]]
    ]],
    // Tension is left out, so it keeps the base game's tracks.
    ["moodPools", createHashMapFromArray [
        ["quiet", ["drone"]],
        ["combat", ["chase", "LeadTrack03_F"]]
    ]]
];

if (isServer) then {["track", "intro", 0] call FFATM_fnc_zeusRequest};
