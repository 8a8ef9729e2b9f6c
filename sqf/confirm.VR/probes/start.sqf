// The order at mission start, and music.

["start.order", "initPlayerLocal.sqf runs before postInit, and CBA's settings are ready after it.", {
    private _places = ["initPlayerLocal", "postInit", "settings"] apply {CONFIRM_order find _x};
    private _sorted = +_places;
    _sorted sort true;
    [_places isEqualTo _sorted && {!(-1 in _places)}, CONFIRM_order]
}] call CONFIRM_fnc_probe;

["music.briefing", "A track that starts on the briefing map plays on in the mission.", {
    private _before = getMusicPlayedTime;
    sleep 1;
    private _after = getMusicPlayedTime;
    [_after > _before, [_before, _after]]
}] call CONFIRM_fnc_probe;

["music.time", "getMusicPlayedTime includes the start offset.", {
    playMusic ["LeadTrack03_F", 30];
    sleep 2;
    private _played = getMusicPlayedTime;
    [abs (_played - 32) < 1.5, _played]
}] call CONFIRM_fnc_probe;

["music.stop", "Stopping a track raises MusicStop with its class.", {
    CONFIRM_stopped = "";
    private _handler = addMusicEventHandler ["MusicStop", {CONFIRM_stopped = _this select 0}];
    playMusic "";
    [{CONFIRM_stopped != ""}, 2] call CONFIRM_fnc_waitFor;
    removeMusicEventHandler ["MusicStop", _handler];
    [CONFIRM_stopped == "LeadTrack03_F", CONFIRM_stopped]
}] call CONFIRM_fnc_probe;

["music.events", "Each playMusic raises MusicStart once, and a track's end raises MusicStop with a position near 1.", {
    CONFIRM_heard = [];
    private _handlers = ["MusicStart", "MusicStop"] apply {
        [_x, addMusicEventHandler [_x, {CONFIRM_heard pushBack +_this}]]
    };
    playMusic ["LeadTrack03_F", getNumber (configFile >> "CfgMusic" >> "LeadTrack03_F" >> "duration") - 2];
    [{count CONFIRM_heard >= 2}, 15] call CONFIRM_fnc_waitFor;
    sleep 0.5;
    {removeMusicEventHandler _x} forEach _handlers;
    private _classes = CONFIRM_heard apply {_x select 0};
    private _position = CONFIRM_heard param [1, []] param [2, -1];
    [_classes isEqualTo ["LeadTrack03_F", "LeadTrack03_F"] && abs (_position - 1) < 0.1, CONFIRM_heard]
}] call CONFIRM_fnc_probe;

["clock.server", "serverTime runs as fast as CBA_missionTime.", {
    private _before = [serverTime, CBA_missionTime];
    sleep 1;
    ([serverTime, CBA_missionTime] vectorDiff _before) params ["_server", "_mission"];
    [abs (_server - _mission) < 0.2, [_server, _mission]]
}] call CONFIRM_fnc_probe;

// The probe of a loaded save looks for these two at the very end.
CONFIRM_effect = ppEffectCreate ["DynamicBlur", 777];
CONFIRM_effect ppEffectEnable true;
CONFIRM_effect ppEffectAdjust [0];
CONFIRM_effect ppEffectCommit 0;
localNamespace setVariable ["CONFIRM_local", true];
