// The headless client is no longer needed, and the player is asked to close it.

["headless.leaves", "PlayerDisconnected fires for a headless client, and names its machine.", {
    if (!CONFIRM_isAttended || {isNil "CONFIRM_headlessSeen"}) exitWith {"it needs a player and a headless client"};
    private _machine = owner CONFIRM_headless;
    CONFIRM_leavers = [];
    private _handler = addMissionEventHandler ["PlayerDisconnected", {CONFIRM_leavers pushBack (_this select 4)}];

    CONFIRM_prompt = "Close the headless client now.";
    hintSilent CONFIRM_prompt;
    private _hasLeft = [{owner CONFIRM_headless != _machine}, 150] call CONFIRM_fnc_waitFor;
    CONFIRM_prompt = "";
    sleep 3;
    removeMissionEventHandler ["PlayerDisconnected", _handler];
    if (_hasLeft) then {[CONFIRM_leavers isEqualTo [_machine], [CONFIRM_leavers, _machine]]} else {"it did not leave"}
}, 180] call CONFIRM_fnc_probe;
