// Which display hears a key. The player is asked to press Space.

// Returns the ids of those displays that heard it within 15 s.
CONFIRM_fnc_listen = {
    CONFIRM_hearers = [];
    private _handlers = _this apply {
        findDisplay _x displayAddEventHandler ["KeyDown", {
            params ["_display", "_key"];
            if (_key == 57) then {CONFIRM_hearers pushBackUnique ctrlIDD _display};
            false
        }]
    };
    CONFIRM_prompt = "Press Space now.";
    "CONFIRM" cutText [CONFIRM_prompt, "PLAIN", 2];
    [{CONFIRM_hearers isNotEqualTo []}, 15] call CONFIRM_fnc_waitFor;
    CONFIRM_prompt = "";
    "CONFIRM" cutFadeOut 0;
    sleep 1;
    {findDisplay _x displayRemoveEventHandler ["KeyDown", _handlers select _forEachIndex]} forEach _this;
    CONFIRM_hearers
};

["keys.spectator", "The spectator's display hears a key, and the mission's display under it does not.", {
    if (!CONFIRM_isAttended) exitWith {"nobody was there"};
    call CONFIRM_fnc_spectate;
    [{!isNull findDisplay 60492}, 5] call CONFIRM_fnc_waitFor;
    private _hearers = [46, 60492] call CONFIRM_fnc_listen;
    ["Terminate"] call BIS_fnc_EGSpectator;
    if (_hearers isEqualTo []) then {"no key was pressed"} else {[_hearers isEqualTo [60492], _hearers]}
}] call CONFIRM_fnc_probe;

["keys.dead", "The mission's display hears a key while the player is dead.", {
    if (!CONFIRM_isAttended || {!isMultiplayer}) exitWith {"it needs a player and a respawn"};
    private _loadout = getUnitLoadout player;
    private _body = player;
    _body setDamage 1;
    sleep 2;
    private _hearers = [46] call CONFIRM_fnc_listen;
    setPlayerRespawnTime 0;
    [{alive player}, 10] call CONFIRM_fnc_waitFor;
    sleep 1;
    player setPosATL CONFIRM_home;
    player setUnitLoadout _loadout;
    deleteVehicle _body;
    [_hearers isEqualTo [46], _hearers]
}] call CONFIRM_fnc_probe;
