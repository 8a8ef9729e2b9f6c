// The promises that must hold after any night.

private _within = {
    params ["_seconds", "_condition", "_text"];
    private _end = time + _seconds;
    while {!call _condition && {time < _end}} do {sleep 1};
    [call _condition, _text] call rehearsal_fnc_expect;
};

["gas"] call FF_cbrn_fnc_cbrnRemoveZone;
{deleteVehicle _x} forEach units east;

// Lag and stalls end first, then Zeus shields whoever still waits.
sleep 13;
[LONGEST_RETURN, {
    ["all", "shield"] call FF_horror_fnc_zeusSoulCommand;
    test_present findIf {[_x, {FF_horror_soulRunning || !alive player}] call test_fnc_on} < 0
}, "everyone is back"] call _within;

// The music resumes 2 s after a respawn.
sleep 4;
[25, {
    private _heard = test_present apply {[_x] call rehearsal_fnc_hears};
    (_heard select 0) params ["_class", "_offset"];
    (_class != "" || test_isServerDead) && {_heard findIf {_x select 0 != _class || {abs ((_x select 1) - _offset) > 1}} < 0}
}, "everyone hears the same track"] call _within;

call FFATM_fnc_stop;
{[_x, {[] call FF_cbrn_fnc_cbrnStop}] call test_fnc_on} forEach test_present;
sleep 3;

private _emptied = 0;
{
    private _player = _x;
    private _unit = _player call test_fnc_unit;
    private _empty = [_unit, EMPTY_SHIELD] call test_fnc_count;
    private _all = _empty + ([_unit, SHIELD] call test_fnc_count);
    [_all == test_given get _player, format ["player %1 was given %2 shields, and has %3", _player, test_given get _player, _all]] call rehearsal_fnc_expect;
    _emptied = _emptied + _empty;
    test_successes append ([_player, {test_shielded}] call test_fnc_on);

    [!isObjectHidden _unit && simulationEnabled _unit, format ["the server shows player %1", _player]] call rehearsal_fnc_expect;
    // As on a machine where the mod never ran; ACE hearing sets its own volume.
    private _untouched = createHashMapFromArray [
        ["load", 1], ["radio", 1], ["volume", [1, 0.5] select isNil "ace_common_allowFadeMusic"], ["ACE's fading", true],
        ["unit", [true, false, true, true]], ["view", "player"], ["handlers", [0, 0, 0]]
    ];
    {
        [_y isEqualTo (_untouched getOrDefault [_x, []]), format ["player %1 is left with %2: %3", _player, _x, _y]] call rehearsal_fnc_expect;
    } forEach (_player call test_fnc_belongings);
} forEach test_present;

// An outcome whose body was already deleted cannot be told from another.
private _nameless = {_x == ""} count test_successes;
private _succeeded = count ((test_successes arrayIntersect test_successes) - [""]);
private _account = format ["%1 shields were emptied for %2 deaths, and %3 requests succeeded", _emptied, count test_requestedBodies, _succeeded];
[_emptied <= count test_requestedBodies, "at most one shield a death: " + _account] call rehearsal_fnc_expect;
[_emptied + test_leftWithEmpties >= _succeeded, "a shield for each success: " + _account] call rehearsal_fnc_expect;
[!test_isAccountExact || _emptied <= _succeeded + _nameless, "no shield without a success: " + _account] call rehearsal_fnc_expect;

[true, "the night has ended"] call rehearsal_fnc_expect;
