FF_horror_config = createHashMapFromArray [["preset", "night"], ["unshieldedTimeout", 0], ["wipeScope", "side"]];
FF_cbrn_config = createHashMapFromArray [["preset", "night"]];
FFATM_config = createHashMapFromArray [
    ["preset", "night"], ["pacing", "auto"], ["hordeInterval", 420], ["hordeSize", 3],
    ["sanctuaries", [[["position", [4600, 4400, 5]], ["area", [120, 120]]]]]
];
