// TFAR's spectator voice, in version 1.0 or 0.9. The flag is on the unit, so a respawn carries it over.

stage_isNewTfar = isClass (configFile >> "CfgPatches" >> "tfar_core");
stage_tfarFlag = ["tf_forceSpectator", "TFAR_forceSpectator"] select stage_isNewTfar;

TFAR_fnc_forceSpectator = compileFinal {
    params [["_unit", objNull, [objNull]], ["_isSpectator", false, [true]]];
    _unit setVariable [stage_tfarFlag, _isSpectator, true];
};

// Only 1.0 follows the game's spectator display.
stage_fnc_radioFollowsSpectator = compileFinal {
    if (stage_isNewTfar) then {[player, _this] call TFAR_fnc_forceSpectator};
};

stage_fnc_isVoiceSpectator = compileFinal {player getVariable [stage_tfarFlag, false]};
