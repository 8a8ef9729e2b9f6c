// ACRE2's spectator voice. The state is the machine's, and neither death nor a respawn changes it.

ACRE_IS_SPECTATOR = false;

acre_api_fnc_setSpectator = compileFinal {
    params ["_isSpectator"];
    if (!hasInterface || {!(_isSpectator isEqualType true)}) exitWith {false};
    ACRE_IS_SPECTATOR = _isSpectator;
    true
};

acre_api_fnc_isSpectator = compileFinal {ACRE_IS_SPECTATOR};

stage_fnc_radioFollowsSpectator = compileFinal {[_this] call acre_api_fnc_setSpectator};
stage_fnc_isVoiceSpectator = acre_api_fnc_isSpectator;
