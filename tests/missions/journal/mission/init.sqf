FF_cbrn_config = createHashMapFromArray [["damageThreshold", 2], ["damageAmount", 0.01]];
FF_cbrn_config set ["zones", [[["position", [8000, 1000, 10]], ["radius", 70]]]];
FFATM_config = createHashMapFromArray [["journal", true], ["scope", "proximity"], ["audienceDelay", 2], ["quietGap", 6]];
FFATM_config insert [["pacing", "advise"], ["peakSeconds", 2]];

// Each player's machine keeps its own count of the moods, against which the journal is held.
test_moodSeconds = createHashMapFromArray [["quiet", 0], ["tension", 0], ["combat", 0]];
if (hasInterface) then {
    [{
        private _mood = missionNamespace getVariable ["FFATM_state", createHashMap] getOrDefault ["mode", "quiet"];
        test_moodSeconds set [_mood, (test_moodSeconds get _mood) + 0.5];
    }, 0.5] call CBA_fnc_addPerFrameHandler;
};
